use super::*;

/// Four goats are gone, and all is lost unless c1 shields b1.
const LAST_CHANCE: &str = "goatstaken=4&boardarray=1200100000000000000010001";

#[test]
fn a_hint_marks_a_move_and_gives_its_reason_without_spending_the_turn() {
    let server = Server::start();
    for (game, marked, reason) in
        [(TRAP, "c5", "wins the game at once"), (LAST_CHANCE, "c1", "saves the goat on b1")]
    {
        let page = server.get(&format!("/play?player=G&skill=2&{game}"));
        let hinted = page.click("Hint");
        assert_eq!(hinted.marked("advised"), [marked]);
        assert_says(&hinted.words(".news"), reason);
        assert_eq!(hinted.query(), page.query());
    }
}

#[test]
fn without_the_solution_nothing_unproven_is_worded_as_a_proof() {
    let server = Server::start();
    let page = server.get("/analysis");
    assert_says(&page.words("h1"), "Estimate");
    assert_says(&page.words(".notice"), "no solution file");
    assert!(!page.words("main").contains("best play"));
    assert_says(&server.get("/analysis?rules=all").words(".notice"), "long game");
    assert_says(
        &server.get(&format!("/play?player=G&skill=1&{START}&hint=1")).words(".news"),
        "estimate",
    );

    let json = server.get(&format!("/api/analysis?player=G&{START}")).json();
    assert_eq!((&json["exact"], &json["value"]), (&false.into(), &serde_json::Value::Null));
    assert_eq!(json["moves"].as_array().unwrap().len(), 21);
}

#[test]
fn analysis_puts_a_win_at_once_first_on_the_page_and_in_json() {
    let server = Server::start();
    let json = server.get(&format!("/api/analysis?turn=G&{TRAP}")).json();
    assert_eq!(json["value"], "goat");
    assert_eq!(json["moves"][0], serde_json::json!({"move": "c5", "value": "goat", "plies": 0}));
    let page = server.get(&format!("/analysis?turn=G&{TRAP}"));
    assert_eq!(page.words(".values li:first-child"), "c5 +1 Goats win at once");
    assert_eq!(page.attributes("td:has([value=c5]) .sign", "data-sign"), ["+1"]);
}

#[test]
fn analysis_plays_both_sides_steps_back_and_hands_over_to_the_computer() {
    let server = Server::start();
    let page = server.play(&format!("/analysis?player=G&skill=2&{START}"), "b1 a1c1");
    assert_eq!((page.value("goatstaken"), page.value("history")), ("1".into(), "zbac".into()));
    assert_eq!(page.click("Step back").value("history"), "zb");
    assert_eq!(page.submit("move=c1").status, 422);

    let names = page.attributes("form[action='/play'] [type=hidden]", "name");
    let values = page.attributes("form[action='/play'] [type=hidden]", "value");
    let onward = serde_urlencoded::to_string(Vec::from_iter(names.iter().zip(&values))).unwrap();
    let game = server.open(&format!("/play?{onward}&player=T&skill=1"));
    assert!(game.value("history").starts_with("zbacz"));
}

#[test]
fn the_review_finds_the_losing_move_shows_what_held_and_lets_it_be_retried() {
    let server = Server::start();
    let tigers_cornered = "/play?player=B&turn=G&goatstaken=4&boardarray=1111222222220220000000000";
    let game = server.play(tigers_cornered, "a5 c1c3");
    let summary = game.click("Review");
    assert_eq!(summary.query(), game.query());
    assert_eq!(summary.words("h1"), "The goats’ a5 in round 15 decided the game");
    assert_says(&summary.words("h2.goat"), "one mistake");
    assert_eq!(summary.attributes(".graph .decisive", "cx"), ["200"]);

    let step = summary.submit("ply=0");
    assert_eq!(step.words("h1"), "Round 15: a5 is a mistake");
    assert_says(&step.words(".news"), "Only c3 would have held");
    assert_eq!(step.submit("move=c3").words("h1"), "You win!");
    assert_eq!(step.click("Next").click("Next").words("h1"), "The last position");
    assert_eq!(summary.submit("ply=3").status, 400);
}
