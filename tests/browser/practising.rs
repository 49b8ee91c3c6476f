use crate::driver::{Browser, PHONE};
use crate::playing::play_out;
use crate::support::Server;

/// Asks for each answer and plays it, up to the score.
fn retry(browser: &Browser) {
    browser.press("Find the better move");
    while browser.count(".exercise") > 0 {
        let next = [".answer", "[href*='answer=1']", "[href*='nudge=1']", ".primary"];
        let mut next = next.into_iter().map(|it| format!("main {it}"));
        let next = next.find(|it| browser.count(it) > 0).unwrap();
        browser.loading(|| browser.touch(&next));
    }
    assert!(browser.text("h1").starts_with("You found 0 of"), "{}", browser.url());
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn three_games_are_retried_and_reported_on_a_phone_without_copying_a_link() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open(&server.url("/new?player=G&skill=2&seed=5"));
    for onward in [&["Add to a report", "Next opponent"][..], &["Rematch"], &["Your report"]] {
        play_out(&browser, &server, |moves| moves[moves.len() - 1].clone());
        retry(&browser);
        onward.iter().for_each(|label| browser.press(label));
    }
    let report = browser.text("main");
    assert!(report.contains("in 3 games"), "{report}");
    assert_eq!(browser.evaluate("return document.documentElement.scrollWidth <= innerWidth"), true);
    browser.press("Lesson");
    browser.press("Your report");
    assert_eq!(browser.text("main"), report);
}
