use super::*;

const TRAP_IN_ONE: &str =
    "/puzzle?turn=G&goal=trap1&goatstaken=0&boardarray=1222122022202022202212021";
const SAVE_THE_GOAT: &str =
    "/puzzle?turn=G&goal=hold-take1in1&goatstaken=4&boardarray=1200100000000000000010001";

#[test]
fn puzzles_of_every_grade_are_solved_by_their_answers_and_lead_to_others() {
    let server = Server::start();
    for grade in ["easy", "medium", "hard"] {
        let first = server.open(&format!("/puzzle?grade={grade}"));
        assert_says(&first.words(".news"), grade);
        let mut page = server.open(&format!("/puzzle?{}", first.query()));
        while page.link("Show the answer").is_some() {
            let answer = page.click("Show the answer").attributes(".answer", "value");
            page = page.submit(&format!("move={}", answer[0]));
        }
        assert_eq!(page.words("h1"), "Solved!", "{}", first.query());
        let next = page.click("Next puzzle");
        assert_says(&next.words(".news"), grade);
        assert_ne!(next.query(), first.query());
    }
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
    assert_says(&wrong.words(".goal"), "a1×c1");
    assert_eq!(wrong.value("goatstaken"), "5");
    let again = wrong.click("Try again");
    assert_eq!(again.submit("move=a1").status, 422);
    assert_eq!(again.submit("move=c1").words("h1"), "Solved!");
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
