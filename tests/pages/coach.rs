//! What the coach says in games and positions where it once misled, with and without the ban.

use super::*;

const ONLY_MOVE_LOSES: &str =
    "/g/1irtblmfb3cuvdcb4052sk338i0krajbs108g92229kqvl935laikm9mhq6cvfuhd0nc23acn0143bioug";
const LOST_UNDER_BAN: &str =
    "/g/1kqnvv1sc3euhs004sg8k83md82hl28g18aqme996k91pdibc57bagotjaj0ih6qd7gj389k5mm1hae5ge8e0";
const ENDED_BY_BAN: &str =
    "/g/123ivp2n46lcjfnbslm8p62hvnmfschq5sii66aea960tbeqpic0tod8ks97ol04427d03";
const GOAT_GOES_EITHER_WAY: &str = "/g/1men4jpr2ncu02p2s5fjvi3pfluj48rrl8442403hgo603adbahqb8j0bvgrmpfg4ak2o6qsb0l1h900asu8j9cvuhq";

#[test]
fn a_hint_first_says_what_to_look_for_and_names_no_move() {
    let server = Server::start();
    let threat = format!("/play?player=G&skill=2&{THREAT}&nudge=1");
    let nudged = server.get(&threat);
    assert_says(&nudged.words("main"), "A goat is under attack.");
    assert!(nudged.marked("advised").is_empty() && !nudged.words("main").contains("play c1"));
}

#[test]
fn a_lost_goat_always_gets_a_word() {
    let server = Server::start();
    let doomed = "/play?player=G&skill=2&coach=1&goatstaken=0&boardarray=1202100000000000000012001";
    assert_says(&server.play(doomed, "c1").words("main"), "That cannot be helped");
}

#[test]
fn analysis_under_the_ban_lists_only_allowed_moves_and_knows_when_it_has_ended_the_game() {
    let server = Server::start();
    let game = "player=B&repeats=banned&goatstaken=3&turn=T&boardarray=2222220102201222102212222&history=agihga";
    let allowed = server.get(&format!("/api/play?{game}")).json()["moves"].clone();
    let analysis = server.get(&format!("/api/analysis?{game}")).json();
    let listed = analysis["moves"].as_array().unwrap();
    assert_eq!(listed.len(), allowed.as_array().unwrap().len());
    assert!(listed.iter().all(|it| allowed.as_array().unwrap().contains(&it["move"])));
    assert!(listed.iter().all(|it| it["value"] != "draw"));
    assert_says(&server.open(ENDED_BY_BAN).click("Analyse").words("h1"), "oats win");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn under_the_ban_no_page_promises_a_draw_and_a_review_names_the_losing_move() {
    let server = Server::solved();
    let hinted = server.open(ONLY_MOVE_LOSES).click("Hint").click("Show the move");
    assert!(!hinted.words("main").contains("holds the draw"));
    let review = server.open(LOST_UNDER_BAN).click("Review");
    assert_says(&review.words("h1"), "decided the game");
    assert_says(&server.open("/analysis?repeats=banned").words("h1"), "Estimate");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn a_better_move_owns_up_to_its_goat_and_is_never_itself_marked() {
    let server = Server::solved();
    let step = server.open(GOAT_GOES_EITHER_WAY).click("Review").submit("ply=48");
    assert_says(&step.words(".better"), "goat");
    let game = "player=B&goatstaken=3&turn=T&boardarray=2220222102212122002212222&history=zm";
    let json = server.get(&format!("/api/review?{game}")).json();
    let before = server.get(&format!("/review?{game}&ply=0")).value("boardarray");
    for better in json["moves"][0]["better"].as_array().unwrap() {
        let start = format!("/play?player=B&goatstaken=3&turn=G&boardarray={before}");
        let played = server.play(&start, better.as_str().unwrap());
        let marks = server.get(&format!("/api/review?{}", played.query())).json();
        assert_eq!(marks["moves"][0]["mark"], serde_json::Value::Null, "{better}");
    }
    let free_goat =
        "player=B&round=2&goatstaken=1&turn=G&boardarray=0000100000001000000010001&history=zgam";
    assert_eq!(server.get(&format!("/review?{free_goat}&ply=1")).words("h1"), "a1×c3 has no mark.");
}

#[test]
fn a_hint_in_a_game_that_is_over_next_move_shows_how() {
    let doomed =
        "/play?player=T&skill=2&round=22&goatstaken=0&boardarray=2222222122222122121222022";
    assert_says(&Server::start().get(&format!("{doomed}&hint=1")).words("main"), "23. e4-d4 wins");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn advice_warns_of_a_mistake_that_follows_it_too_and_of_a_goat_that_goes_later() {
    let server = Server::solved();
    let hint = |board, step| {
        let game = format!("player=G&skill=2&goatstaken=3&boardarray={board}");
        server.get(&format!("/play?{game}&{step}=1")).words(".hinted")
    };
    let two_ways = "2222211002100122222222222";
    assert_says(&hint(two_ways, "nudge"), "not all of them are good");
    assert_says(&hint(two_ways, "hint"), "c1-d2 follows the rule at least as well, but loses");
    let last_goat = "/play?player=G&skill=2&goatstaken=4&boardarray=2202220102001122212222222";
    let hinted = server.get(&format!("{last_goat}&hint=1")).words(".hinted");
    assert_says(&hinted, "b1-b2 follows it as well, and is a mistake");
    assert_says(&hint("2022200222110122122222222", "hint"), "gives up a goat");
    let game = "player=B&goatstaken=1&turn=T&boardarray=2222222212220221012201022&history=zn";
    assert_says(&server.get(&format!("/review?{game}&ply=0")).words(".news"), "Safety comes first");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn advice_owns_up_to_every_goat_that_it_costs() {
    let server = Server::solved();
    let cornered = "/play?player=G&skill=2&goatstaken=0&boardarray=2222122000221122122222222";
    assert_says(&server.get(&format!("{cornered}&nudge=1")).words(".hinted"), "gives up a goat");
    let game = "player=B&goatstaken=0&turn=T&boardarray=0000001012002020220010001&history=zm";
    assert_says(&server.get(&format!("/review?{game}&ply=0")).words(".better"), "take 2 goats");
}

#[test]
fn the_line_plays_the_defence_that_the_reason_speaks_of() {
    let game = "player=B&goatstaken=0&turn=T&boardarray=1000100000000000020010001&history=zr";
    let step = Server::start().get(&format!("/review?{game}&ply=0"));
    assert_says(&step.words(".news"), "2. d4 stops that, but allows 2… e5×c3");
    assert_says(&step.words(".line"), "2. d4 e5×c3");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn a_hint_calls_no_gift_safe_and_names_the_move_that_lost_the_game() {
    let server = Server::solved();
    let gives = "/play?player=G&skill=2&goatstaken=2&boardarray=2222222202211000101222222";
    assert!(!server.get(&format!("{gives}&nudge=1")).words(".hinted").contains("safe"));
    let drawn = "/play?player=B&turn=G&goatstaken=3&boardarray=2220222102210122002212222";
    let lost = server.play(drawn, "c3 c2c4");
    let hinted = server.get(&format!("/play?{}&hint=1", lost.query())).words(".hinted");
    assert_says(&hinted, "The move that lost it was 20. c3.");
}

#[test]
fn a_hint_does_not_call_a_goat_saved_that_goes_anyway() {
    let game = "/play?player=G&skill=2&goatstaken=2&boardarray=0122202222102222112222222&hint=1";
    let hinted = Server::start().get(game).words(".hinted");
    assert_says(&hinted, "It stops the jump over b2, but only for now.");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn a_deep_mistake_owns_up_to_the_goat_that_it_leaves_hanging() {
    let game = "player=B&goatstaken=2&turn=T&boardarray=0220112000201012222222222&history=zg";
    let reason = Server::solved().get(&format!("/review?{game}&ply=0")).words(".news");
    assert_says(&reason, "a tiger can take a goat at once");
    assert_says(&reason, "beyond simple ideas");
}
