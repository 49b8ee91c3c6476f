mod course;

use super::*;

const TRAP_IN_ONE: &str =
    "/puzzle?turn=G&goal=trap1&goatstaken=0&boardarray=1222122022202022202212021";
const SAVE_THE_GOAT: &str =
    "/puzzle?turn=G&goal=hold-take1in1&goatstaken=4&boardarray=1200100000000000000010001";

/// A listed puzzle of three moves.
const LONG: &str = "/puzzle?turn=G&goal=trap3&goatstaken=0&boardarray=2222222220222011100222122";

/// Asks for the answer and plays it, until the exercise is over.
fn follow_answers(mut page: Reply) -> Reply {
    while !page.words(".typed").is_empty() {
        if page.words(".answer").is_empty() {
            page = page.click("Show the answer");
        }
        page = page.submit(&format!("move={}", page.attributes(".answer", "value")[0]));
    }
    assert_eq!(page.words("h1"), "Well done!", "{}", page.url);
    page
}

#[test]
fn puzzles_of_every_grade_are_solved_by_their_answers_and_lead_to_others() {
    let server = Server::start();
    for grade in ["easy", "medium", "hard"] {
        let first = server.open(&format!("/puzzle?grade={grade}"));
        assert_says(&first.words(".news"), grade);
        let query = first.query();
        let next = follow_answers(first).click("Next puzzle");
        assert_says(&next.words(".news"), grade);
        assert_ne!(next.query(), query);
    }
}

#[test]
fn every_theme_has_puzzles_and_going_on_keeps_to_it() {
    let server = Server::start();
    let links = server.open("/learn?practice=1").attributes("a[href*=theme]", "href");
    assert_eq!(links.len(), 11);
    for link in links {
        let next = follow_answers(server.open(&link)).click("Next puzzle");
        assert!(link.ends_with(&format!("theme={}", next.value("theme"))), "{link}");
    }
    assert_says(&server.open("/puzzle?theme=pin").words("main"), "fork");
}

#[test]
fn a_right_move_gets_a_word_and_an_answer_is_explained_to_its_end() {
    let server = Server::start();
    let answered = server.open(LONG).click("Show the answer");
    assert!(answered.words(".news").split(". ").count() > 1);
    let first = &answered.attributes(".answer", "value")[0];
    assert_eq!(answered.submit(&format!("move={first}")).attributes(".answer", "value").len(), 1);
    let going = server.play(LONG, first);
    assert_says(&going.words(".news"), "Right! Keep going.");
    assert_eq!(going.words("h1"), "Trap the tigers in 2 moves");
}

#[test]
fn a_link_cut_in_its_history_starts_the_puzzle_again() {
    let server = Server::start();
    let first = &server.open(LONG).click("Show the answer").attributes(".answer", "value")[0];
    let url = server.play(LONG, first).url;
    let path = &url[url.find("/puzzle").unwrap()..];
    for lost in 1..="&history=abcd".len() {
        let page = server.open(&path[..path.len() - lost]);
        assert_eq!(page.query(), server.open(LONG).query(), "{lost}");
    }
    let unlisted = server.open(&format!("{TRAP_IN_ONE}&history=z"));
    assert_eq!(unlisted.status, 400);
    assert_says(&unlisted.words("main"), "lost the moves");
}

#[test]
fn a_refutation_has_its_reason_and_is_played_out_on_the_board() {
    let server = Server::start();
    let fork =
        "/puzzle?turn=G&goal=hold-take1in2&goatstaken=2&boardarray=0202000112000020101002022";
    let wrong = server.play(fork, "a3");
    assert_says(&wrong.words(".news"), "is a fork");
    assert_eq!(wrong.attributes("td.danger", "class").len(), 2);
    let end = wrong.click("See what follows");
    assert_eq!((wrong.value("goatstaken"), end.value("goatstaken")), ("2".into(), "3".into()));
    assert_eq!(end.link("See what follows"), None);
    assert_eq!(end.click("Try again").query(), server.open(fork).query());
}

#[test]
fn a_missed_capture_is_called_one() {
    let missed = Server::start().play(&format!("/puzzle?turn=T&goal=take1in1&{THREAT}"), "a5b5");
    assert_says(&missed.words(".news"), "there was a goat to take");
    assert_eq!(missed.value("turn"), "G");
}

#[test]
fn a_drill_gives_its_result_against_par() {
    let server = Server::start();
    let drill = server.open(&format!("/puzzle?turn=G&goal=win1&{TRAP}"));
    assert_says(&drill.words(".notice"), "Skill 3 defends");
    let won = drill.play("c5");
    assert_says(&won.words(".news"), "You took one move. That makes par!");
    assert_says(&won.click("Next drill").words(".goal"), "Move 1 of");
}

#[test]
#[ignore = "needs the solution file in BAGHCHAL_SOLUTION"]
fn a_listed_drill_is_won_in_par_or_held_and_a_slip_is_called_at_once() {
    let server = Server::solved();
    let drills = server.open("/learn?practice=1");
    assert_says(
        &follow_answers(drills.click("Win: par 6")).words(".news"),
        "6 moves. That makes par",
    );
    assert_says(&follow_answers(drills.click("Hold for 6 moves")).words(".news"), "held out");
    let start = drills.click("Win: par 6");
    let moves = server.get(&format!("/api/analysis?{}", start.query())).json()["moves"].clone();
    let worst = moves.as_array().unwrap().last().unwrap()["move"].as_str().unwrap();
    let slipped = start.submit(&format!("move={worst}"));
    assert_says(&slipped.words(".news"), "can no longer be forced");
    let shown = slipped
        .link("See what follows")
        .map_or(slipped.query(), |_| slipped.click("See what follows").query());
    assert_says(&shown, "goal=win6");
    assert_eq!(start.click("Show the answer").words(".news").matches(['-', '×']).count(), 11);
    assert_eq!(slipped.click("Try again").query(), start.query());
    let hung = "/puzzle?boardarray=2222122201121222022222222&goatstaken=1&turn=G&goal=win4";
    let hung = server.play(hung, "c1d2");
    assert_says(&hung.words(".news"), "c3×c1");
    assert_eq!(hung.value("history"), "cimc");
}

#[test]
fn the_puzzle_of_the_day_has_its_position_and_goal_in_its_url() {
    let server = Server::start();
    let redirect = server.get("/puzzle");
    assert_says(redirect.header("location").unwrap(), "boardarray=");
    assert_says(redirect.header("location").unwrap(), "goal=");
    assert_says(&redirect.follow().words(".news"), "puzzle of the day");
}

#[test]
fn neither_the_page_nor_its_preview_holds_the_answer_until_asked() {
    let server = Server::start();
    let page = server.get(TRAP_IN_ONE);
    assert!(page.marked("advised").is_empty());
    assert!(!page.words(".status, title").contains("c5"));
    assert_eq!(page.words("title"), "Trap the tigers in one move · Puzzles · Bagh Chal");
    let answered = page.click("Show the answer");
    assert_eq!(answered.marked("advised"), ["c5"]);
    assert_eq!(
        answered.attributes("meta[property]", "content"),
        page.attributes("meta[property]", "content")
    );
}

#[test]
fn a_wrong_move_is_refuted_and_may_be_tried_again() {
    let server = Server::start();
    let wrong = server.play(SAVE_THE_GOAT, "c3");
    assert_eq!(wrong.words("h1"), "Not that move");
    assert_says(&wrong.words(".news"), "a1×c1, was already threatened");
    assert_eq!(wrong.words(".goal"), "Leave no goat to be taken");
    assert_eq!(wrong.click("Show the answer").marked("advised"), ["c1"]);
    assert_eq!(wrong.value("goatstaken"), "5");
    let again = wrong.click("Try again");
    assert_eq!(again.submit("move=a1").status, 422);
    assert_eq!(again.submit("move=c1").words("h1"), "Well done!");
}

#[test]
fn a_goal_that_does_not_fit_is_refused_with_its_cause() {
    let server = Server::start();
    for (goal, cause) in [
        ("", "missing"),
        ("win", "not a goal"),
        ("take1in1", "not to move"),
        ("trap2", "No move meets"),
    ] {
        let page = server.get(&format!("/puzzle?turn=G&{START}&goal={goal}"));
        assert_eq!(page.status, 400);
        assert_says(&page.words("main"), cause);
    }
}
