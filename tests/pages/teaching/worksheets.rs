use std::collections::BTreeSet;

use super::*;

fn puzzles(page: &Reply) -> Vec<String> {
    page.attributes("figure a", "href")
}

#[test]
fn a_seed_gives_the_same_sheet_again_and_the_next_gives_another() {
    let server = Server::start();
    let first = server.get("/learn").click("Worksheets");
    assert_eq!(puzzles(&first).len(), 6);
    let sheet = server.get("/worksheet?count=14&seed=77");
    assert_eq!(BTreeSet::from_iter(puzzles(&sheet)).len(), 14);
    assert_eq!(sheet.attributes("section", "class"), ["sheet"; 3]);
    assert_eq!(puzzles(&Server::start().get("/worksheet?seed=77&count=14")), puzzles(&sheet));
    let next = puzzles(&sheet.click("Next sheet"));
    assert!(next.iter().filter(|it| puzzles(&sheet).contains(it)).count() < 3);
    let boards = |page: &Reply| page.attributes("td[class]", "class");
    assert_eq!(boards(&sheet.click("नेपाली")), boards(&sheet));
}

#[test]
fn the_sheet_gives_nothing_away_and_every_answer_in_its_key_is_right() {
    let server = Server::start();
    let sheet = server.get("/worksheet?count=24&seed=5");
    assert!(!sheet.text().contains("advised") && !sheet.text().contains("The answer"));
    let key = sheet.click("Answer key");
    assert_eq!(puzzles(&key), puzzles(&sheet));
    let answers = key.select(".answer", |it| Some(it.text().collect::<String>()));
    assert_eq!(answers.len(), 24);
    for (puzzle, answer) in puzzles(&key).iter().zip(answers) {
        let answer = answer.replace("The answer:", "").replace(['.', ',', '-', '×'], "");
        let (line, others) = answer.split_once("Also right:").unwrap_or((&answer, ""));
        let own_moves = Vec::from_iter(line.split_whitespace().step_by(2)).join(" ");
        assert_eq!(server.play(puzzle, &own_moves).words("h1"), "Well done!", "{puzzle}");
        for other in others.split_whitespace() {
            assert_ne!(server.play(puzzle, other).words("h1"), "Not that move", "{puzzle}");
        }
    }
}

#[test]
fn a_sheet_keeps_to_its_theme_and_grade_and_says_when_they_run_out() {
    let server = Server::start();
    let sheet = server.get("/worksheet?theme=trap&grade=medium");
    assert_eq!(sheet.words(".sheet h2"), "Bagh Chal, sheet 1 · Closing the trap · Medium");
    assert_eq!(puzzles(&sheet).iter().filter(|it| it.contains("goal=trap3")).count(), 6);
    assert_eq!(sheet.attributes("option[selected]", "value"), ["trap", "medium"]);

    let few = server.get("/worksheet?theme=fork&grade=hard&count=60");
    assert_says(&few.words(".notice"), &format!("Only {} puzzles", puzzles(&few).len()));
    let refused = server.get("/worksheet?count=61");
    assert_eq!(refused.status, 400);
    assert_says(&refused.words("main"), "60");
}
