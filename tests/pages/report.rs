use super::retry::{follow_answers, legal_moves};
use super::*;

/// Random moves, which soon lose.
fn play_out(server: &Server, mut page: Reply, seed: u64) -> Reply {
    let mut random = fastrand::Rng::with_seed(seed);
    while page.words(".over").is_empty() {
        let chosen = random.choice(legal_moves(server, &page)).unwrap();
        page = page.play(&chosen);
    }
    page
}

fn share(page: &Reply) -> String {
    page.words(".url")
}

fn import(server: &Server, text: &str) -> Reply {
    server.post("/import", &[("text", text)]).follow()
}

fn as_json(report: &Reply) -> serde_json::Value {
    support::get(&report.url.replace("/report", "/api/report")).json()
}

/// Different games of one round each.
fn short_games(count: usize) -> Vec<String> {
    let drops = ["b1", "c1", "d1", "a2", "b2", "c2", "d2", "e2", "a3", "b3", "c3"];
    let all =
        ["e5e4", "a5a4"].into_iter().flat_map(|reply| drops.map(|it| format!("1. {it} {reply}")));
    all.take(count).collect()
}

#[test]
fn an_evening_of_three_games_gathers_in_a_report_without_copying_a_link() {
    let server = Server::start();
    let (mut page, mut marks) = (server.open("/new?player=G&skill=2&seed=1"), 0);
    for number in 1..=3 {
        let end = play_out(&server, page, number);
        assert_eq!(end.words(".primary"), "Find the better move");
        assert!(
            !share(&end).contains("games")
                && !end.attributes("meta", "content").concat().contains("games")
        );
        let review = server.get(&format!("/api/review?{}", end.query())).json()["moves"].take();
        marks += review
            .as_array()
            .unwrap()
            .iter()
            .step_by(2)
            .filter(|it| it["mark"].is_string())
            .count();
        let score = follow_answers(end.click("Find the better move"));
        assert_says(&score.words("h1"), "You found 0 of");
        page = match number {
            1 => score.click("Add to a report").click("Next opponent"),
            2 => score.click("Rematch"),
            _ => score.click("Your report"),
        };
    }
    let report = page;
    let json = as_json(&report);
    let each = json["each"].as_array().unwrap();
    assert_eq!(
        (each.len(), each.iter().map(|it| it["marks"].as_u64().unwrap()).sum()),
        (3, marks as u64)
    );
    assert!(json["level"].as_f64().unwrap() <= 1.25, "{json}");
    assert_says(&report.words("h1"), "You play like skill 1 to ");
    assert_says(&report.words("main"), "Bookmark");

    let board = report.click("Lesson").click("Try it");
    assert_eq!(board.click("Your report").words("main"), report.words("main"));
    assert_eq!(report.click("Puzzles").click("Your report").words("main"), report.words("main"));
    let own = support::get(&report.resolve(&report.attributes(".primary", "href")[0]));
    assert_eq!(follow_answers(own).click("Your report").words("main"), report.words("main"));
}

#[test]
fn an_ending_that_is_taken_back_is_replaced() {
    let server = Server::start();
    let start = import(&server, &short_games(2).join("\n")).url;
    let game = support::get(&format!("{start}&side=G")).follow().click("Next opponent");
    let first = game.play("c1").click("Resign");
    let second = first.click("Undo").play("c5").click("Resign");
    assert_eq!(as_json(&second.click("Your report"))["games"], 3);
}

#[test]
fn several_pasted_games_in_any_form_make_a_report() {
    let server = Server::start();
    let link = |moves| share(&server.play(&format!("/play?player=G&skill=1&{START}"), moves));
    let (one, two) = (link("c1"), link("c3"));
    let written = "1. c1 a1b1\n2. a1 e5e4\n3. e5 a5a4";
    let bare = "a3 a1b1 a1 e5e4 e5 a5b5";
    for (text, games) in [
        (format!("{one}\n{two}"), 2),
        (format!("{one}, {two}, {one}"), 2),
        (format!("Game 1\n{written}\n0-1\n\nGame 2\n1. c3 e5e4"), 2),
        (format!("[Game \"Bagh Chal\"]\r\n{written}\r\n[Game \"Bagh Chal\"]\r\n\r\n1. c3"), 2),
        (" 1. G13 B1112# 1-0 1. G33 B5545".into(), 2),
        (format!("{written}\n{one}\n{bare}\n\n{}", bare.replace("a3 ", "e3\n")), 4),
        (format!("{written}\n{one}"), 2),
    ] {
        let report = import(&server, &text);
        assert!(report.url.contains("/report?games="), "{text}: {}", report.words("main"));
        assert_eq!(
            (as_json(&report)["games"].take(), report.words(".notice").contains("left out")),
            (games.into(), false),
            "{text}"
        );
    }
    let both = import(&server, &format!("{one} {two}"));
    assert_eq!(as_json(&import(&server, &format!("{}\n\n{written}", both.url)))["games"], 3);
    let form = both.click("Paste games").attributes("form[method=post]", "action").remove(0);
    assert_eq!(
        as_json(&support::post(&both.resolve(&form), &[("text", written)]).follow())["games"],
        3
    );
    // One game with a slip in it is still one game.
    assert_eq!(import(&server, "c1 a1b1\n\nc3 e5e4\n\nc3 a5a4").status, 400);
}

#[test]
fn a_damaged_game_is_named_and_the_rest_are_kept() {
    let server = Server::start();
    let pasted = import(&server, "1. c1 a1b1\n1. c3 a1a5\n1. a3 a1b1");
    assert_says(&pasted.words(".notice"), "Game 2 in your text is damaged");
    let codes = pasted.form("form").1.into_iter().find(|it| it.0 == "games").unwrap().1;
    let cut = server.open(&format!("/report?games={}", &codes[..codes.len() - 2]));
    assert_says(&cut.words(".notice"), "Game 2 in this link is damaged");
    assert_eq!(
        (as_json(&pasted)["games"].take(), as_json(&cut)["games"].take()),
        (2.into(), 1.into())
    );
    assert_eq!(
        (server.get("/report").status, server.get("/api/report?games=x").status),
        (200, 400)
    );
}

#[test]
fn the_side_is_asked_once_and_twenty_games_is_the_most() {
    let server = Server::start();
    let refused = import(&server, &short_games(21).join("\n"));
    assert_says(&refused.words("#fault"), "at most 20 games");
    let asked = import(&server, &short_games(20).join("\n"));
    let answer = |page: &Reply, field| support::get(&format!("{}&{field}", page.url)).follow();
    let rest = answer(&asked, "firstside=T");
    assert_says(&rest.words("main"), "19 games do not say");
    let report = answer(&rest, "side=G");
    let json = as_json(&report);
    assert_eq!([&json["each"][0]["side"], &json["each"][19]["side"]], ["tiger", "goat"]);
    assert_eq!(as_json(&answer(&report, "remove=1"))["games"], 19);
    assert!(answer(&report, "open=2").url.contains("/review?"));
    assert_eq!(answer(&report, "lang=ne").status, 200);
    let longer = report.click("Next opponent").play("c1").click("Resign").click("Your report");
    let json = as_json(&longer);
    assert_eq!([&json["each"][0]["side"], &json["each"][19]["result"]], ["goat", "lost"]);
}

#[test]
fn the_next_opponent_is_never_above_one_who_has_only_won() {
    let server = Server::start();
    let resigned = server.play("/new?player=G&skill=1&seed=1", "c1").click("Resign");
    assert_eq!(as_json(&resigned.click("Add to a report"))["next"], 1);
}

#[test]
fn a_rematch_that_repeats_every_move_is_a_game_of_its_own() {
    let server = Server::start();
    let won = |seed| {
        let game = "player=G&skill=1&goatstaken=0&boardarray=1222122022202022202212021";
        share(&server.play(&format!("/play?{game}&seed={seed}"), "c5"))
    };
    let report = import(&server, &[won(1), won(2), won(1)].join("\n"));
    assert_eq!(as_json(&report)["games"], 2);
}
