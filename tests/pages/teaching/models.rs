use std::collections::BTreeSet;

use super::*;

/// The points that a note names.
fn points(note: &str) -> BTreeSet<&[u8]> {
    note.as_bytes().windows(2).filter(|it| matches!(it, [b'a'..=b'e', b'1'..=b'5'])).collect()
}

#[test]
fn every_game_exports_with_notes_that_name_the_same_points_in_both_languages() {
    let server = Server::start();
    let list = server.get("/learn").click("Model games");
    assert_says(
        &list.words("main"),
        "The computer played both sides, and the notes are model-written",
    );
    let games = list.attributes("main a[href^='/review']", "href");
    assert_eq!(games.len(), 8);
    for game in games {
        let [english, nepali] = ["en", "ne"].map(|language| {
            let export = game.replace("/review?", &format!("/export?format=pgn&lang={language}&"));
            let text = server.get(&export).text().to_owned();
            assert_eq!(server.post("/import", &[("text", &text)]).status, 303, "it fits in a link");
            Vec::from_iter(text.split(['{', '}']).skip(1).step_by(2).map(str::to_owned))
        });
        assert!(english.len() >= 9 && english.len() == nepali.len());
        for (english, nepali) in english.iter().zip(&nepali) {
            assert!(english != nepali && points(english) == points(nepali), "{english}");
        }
    }
}

#[test]
fn a_step_of_a_model_game_has_its_note_in_the_readers_language() {
    let server = Server::start();
    let game = server.get("/models").link("Read the game").unwrap();
    let step = server.get(&format!("{game}&ply=35")).click("Next note");
    assert_says(&step.words(".note"), "A model-written note: It saves d3 and traps all four");
    assert_says(&step.click("नेपाली").words(".note"), "चारै बाघ थुन्छ");
    assert!(!step.url.contains("notes="));
}

fn guess(page: &Reply, made: &str) -> Reply {
    page.submit(&format!("move={made}"))
}

#[test]
fn any_unmarked_guess_scores_and_the_game_goes_on_as_it_was_played() {
    let server = Server::start();
    let first = server.get("/models").click("Guess the moves");
    let refused = guess(&first, "a1");
    assert_eq!((refused.status, refused.words("#score")), (422, first.words("#score")));

    let second = guess(&first, "c5");
    assert_says(&second.words(".news"), "c5 scores too. The game went c1.");
    assert_eq!((second.marked("goat"), second.words(".note")), (vec!["c1".into()], String::new()));

    let wrong = guess(&second, "c2");
    assert_says(&wrong.words("h1"), "c2 is");
    assert_says(&wrong.words(".note"), "c1 and d1 guard each other");
    let mut page = wrong.click("Next");
    assert_eq!(page.words("#score"), "Score: 1 of 2, with 17 moves to go.");
    for made in "d5 e5 a5 a1 e1 a4 a3 d2 c2 b3 e4 c5 b4 d3 b2 e2 c3".split(' ') {
        page = guess(&page, made);
        if page.link("Next").is_some() {
            page = page.click("Next");
        }
    }
    assert_eq!(page.words("#score"), "Your final score: 18 of 19.");
    assert_says(&page.words("h1"), "trapped all four");
}
