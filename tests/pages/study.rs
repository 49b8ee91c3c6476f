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
        let hinted = page.click("Hint").click("Show the move");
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
    assert_says(&page.words(".notice"), "Exact values are not available");
    assert!(!page.words("h1, h2").contains("best play"));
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
    let won = serde_json::json!({"move": "c5", "value": "goat", "plies": 0, "chances": 1.0});
    assert_eq!((&json["moves"][0], &json["line"]), (&won, &serde_json::json!(["c5"])));
    let page = server.get(&format!("/analysis?turn=G&{TRAP}"));
    assert_eq!(page.words("h1"), "Goats win in one move");
    assert_says(&page.words(".values li:first-child"), "c5 +1 It wins the game at once.");
    assert_eq!(page.attributes("td:has([value=c5]) .sign", "data-sign"), ["+1"]);
}

#[test]
fn analysis_plays_both_sides_steps_back_and_hands_over_to_the_computer() {
    let server = Server::start();
    let page = server.play(&format!("/analysis?player=G&skill=2&{START}"), "b1 a1c1");
    assert_eq!((page.value("goatstaken"), page.value("history")), ("1".into(), "zbac".into()));
    assert_eq!(page.click("Step back").play("e1d1").value("history"), "zbed");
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
    assert_eq!(summary.value("history"), game.value("history"));
    assert_eq!(summary.words("h1"), "The goats’ a5 in round 15 decided the game");
    assert_says(&summary.words("h2.goat"), "one mistake");
    assert_eq!(summary.attributes(".graph .decisive", "cx"), ["200"]);

    let step = summary.submit("ply=0");
    assert_eq!(step.words("h1"), "a5 is a mistake.");
    assert_says(&step.words(".news"), "With 15. c3 the goats can win in one move.");
    assert_says(&step.words(".better"), "Better is 15. c3.");
    assert_eq!(step.submit("").submit("move=c3").words("h1"), "You win!");
    assert_eq!(step.click("Next").click("Next").words("h1"), "The last position");
    assert_eq!(summary.submit("ply=3").status, 400);
}

/// The goats give away two of their number in three rounds.
fn careless_opening(server: &Server) -> Reply {
    let game = server
        .play(&format!("/play?player=B&skill=2&turn=G&{START}"), "b1 a1c1 a3 e5d4 d1 e1e2 c2");
    server.open(&format!("/review?{}", game.query().replace("player=B", "player=G")))
}

#[test]
fn a_goat_given_away_is_explained_and_its_lines_are_shown_a_step_at_a_time() {
    let server = Server::start();
    let summary = careless_opening(&server);
    assert_says(&summary.words(".moments"), "After 1. b1 the tigers can take a goat in one move.");
    let step = summary.submit("ply=0");
    assert_eq!(step.words("h1"), "b1 is an inaccuracy.");
    assert_says(&step.attributes(".tip a", "href")[0], "/puzzle?theme=loose-goat&side=goat");
    let line = step.click("Show me");
    assert_says(&line.words(".news"), "the tiger on a1 takes the goat on b1");
    assert_eq!(line.attributes(".arrows path", "class"), ["played"]);
    let end = line.click("Go on");
    assert_eq!((end.words(".tally .taken b"), end.value("goatstaken")), ("1/5".into(), "1".into()));
    assert_says(&end.words(".news"), "The tigers have taken a goat.");
    assert_eq!(end.click("Analyse").value("boardarray"), end.value("boardarray"));
    assert_says(&end.click("Show better").words(".news"), "After the better move");

    let json = server.post_form("/api/review", &summary.query()).json();
    let (first, second) = (&json["moves"][0], &json["moves"][1]);
    assert_eq!((&first["mark"], &first["line"][0]), (&"inaccuracy".into(), &"a1c1".into()));
    assert_eq!((&first["basis"], first["level"].as_f64().unwrap() < 2.0), (&"proof".into(), true));
    assert_eq!(first["claim"], serde_json::json!({"goal": "take", "count": 1, "within": 1}));
    assert_eq!((&first["better"][0], &second["mark"]), (&"c1".into(), &serde_json::Value::Null));
}

#[test]
fn a_step_leads_back_to_the_whole_game_and_says_when_a_retry_swaps_sides() {
    let server = Server::start();
    let summary = careless_opening(&server);
    let step = summary.submit("ply=1");
    assert_eq!(step.click("Analyse").click("Review").query(), summary.query());
    assert_says(&step.words(".retry"), "you play the tigers");
    assert_eq!(step.words(".steps button"), "Try it as the tigers");
    assert_eq!(step.submit("").value("player"), "T");

    let explored = step.click("Analyse").play("a1c1 c5").click("Review").submit("ply=0");
    let retried = explored.submit("");
    assert_eq!((retried.value("player"), retried.value("skill")), ("G".into(), "2".into()));
}

#[test]
fn a_retry_says_when_the_game_is_already_lost() {
    let two_threats = "player=B&turn=G&goatstaken=4&boardarray=1202100000000000000012001";
    let server = Server::start();
    let step = server.play(&format!("/play?{two_threats}"), "c1").click("Review").submit("ply=0");
    assert_says(&step.words(".retry"), "already lost");
}

#[test]
fn the_coach_speaks_only_after_a_marked_move() {
    let server = Server::start();
    let game = format!("/play?player=G&skill=2&coach=1&{START}");
    assert_says(
        &server.play(&game, "b1").words(".warning"),
        "jumps a goat that has nothing behind it",
    );
    assert_eq!(server.play(&game, "c1").words(".warning"), "");
}

#[test]
fn the_explorer_merges_mirror_images_and_its_line_can_be_followed() {
    let server = Server::start();
    let page = server.get("/analysis");
    assert_eq!(page.attributes(".values button", "value").len(), 5);
    assert_says(&page.words(".values [value=b1]"), "It loses a goat after a1×c1.");
    assert_eq!(page.submit("follow=4").value("history").len(), 8);
    let banned = server.get(&format!("/analysis?player=G&skill=2&repeats=banned&{SLIDING}"));
    assert_eq!(banned.submit("follow=1").value("repeats"), "banned");
}

#[test]
fn playing_the_best_move_keeps_to_the_line_that_was_printed() {
    let server = Server::start();
    let mut page = server.get("/analysis");
    let names = |page: &Reply| page.words(".line button");
    let printed = names(&page);
    for _ in 0..3 {
        page = page.submit("follow=1");
        let rest = names(&page).replace('…', ".");
        assert!(printed.ends_with(rest.split_once(' ').unwrap().1), "{printed} and {rest}");
    }
}

#[test]
fn export_from_an_earlier_move_gives_the_position_in_view() {
    let server = Server::start();
    let page = server.play("/analysis", "c1 a1b2 d1").click("Step back");
    assert_eq!(
        page.link("Export").map(|it| it.contains("history=zcag&") || it.ends_with("history=zcag")),
        Some(true)
    );
}
