use crate::driver::{Browser, PHONE};
use crate::playing::play_out;
use crate::support::Server;

/// Lose, find the losing move, retry, export, import, and solve a puzzle.
fn learn_from_a_loss(server: &Server, is_exact: bool) {
    let browser = Browser::start(PHONE);
    browser.open(&server.url("/new?player=G&skill=3&seed=5"));
    play_out(&browser, server, |moves| moves[moves.len() - 1].clone());
    assert_eq!(browser.text("h1"), "The computer wins");
    let (lost_game, last_board) = (browser.url(), browser.field("boardarray"));

    browser.press("Review");
    assert!(browser.text("h1").starts_with("The goats’"), "{}", browser.text("h1"));
    assert_eq!(browser.text("main").contains("estimate"), !is_exact);
    browser.loading(|| browser.touch(".moments .decisive"));
    assert_eq!(browser.count(".mistaken"), 1, "{}", browser.url());
    assert!(browser.count(".advised") > 0);
    let turning_point = browser.field("boardarray");
    browser.touch("details:has(.tip) summary");
    browser.press("Try again here");
    assert_eq!(browser.field("boardarray"), turning_point);
    assert!(browser.text("h1").starts_with("Your turn"));

    browser.open(&lost_game);
    browser.touch("details:has([href*=export]) summary");
    browser.press("Export");
    let exported = browser.text("#moves");
    browser.press("Import");
    browser.touch("textarea");
    browser.keys(&exported.replace('\n', &char::from(fantoccini::key::Key::Enter).to_string()));
    browser.press("Import");
    assert_eq!(browser.field("boardarray"), last_board);

    browser.press("Puzzles");
    solve_puzzle(&browser, server);
}

/// Plays the move that the answer page marks, until the puzzle is solved.
fn solve_puzzle(browser: &Browser, server: &Server) {
    for _ in 0..10 {
        assert_eq!(browser.count(".advised"), 0);
        let path = browser
            .evaluate("return document.querySelector('[href*=answer]').getAttribute('href')");
        let answer = server.get(path.as_str().unwrap()).attributes(".answer", "value");
        browser.tap_move(&answer[0]);
        if browser.count(".solved") == 1 {
            return browser.press("Next puzzle");
        }
    }
    panic!("the puzzle did not end: {}", browser.url());
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_loss_is_studied_on_a_phone_without_the_solution() {
    learn_from_a_loss(&Server::start(), false);
}

#[test]
#[ignore = "needs chromium, chromedriver, and the solution file in BAGHCHAL_SOLUTION"]
fn a_loss_is_studied_on_a_phone_with_the_solution() {
    learn_from_a_loss(&Server::solved(), true);
}
