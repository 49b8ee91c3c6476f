use fantoccini::key::Key;

use crate::chromium::{Browser, PHONE};
use crate::support::Server;

/// Taps the move that `choose` picks from the analysis, best first, until the game ends or stalls.
pub fn play_out(browser: &Browser, server: &Server, choose: impl Fn(&[String]) -> String) {
    for _ in 0..150 {
        if browser.count(".over, .stall") > 0 {
            return;
        }
        let analysis = server.get(&format!("/api/analysis?{}", browser.query())).json();
        let moves = analysis["moves"].as_array().unwrap().iter();
        browser.tap_move(&choose(&Vec::from_iter(
            moves.map(|it| it["move"].as_str().unwrap().to_owned()),
        )));
        assert!(
            browser.url().contains(&browser.field("boardarray")),
            "the address holds the position"
        );
    }
    panic!("the game did not end: {}", browser.url());
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_whole_game_on_each_side_is_won_by_taps_with_javascript_off() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open("data:text/html,<noscript>scripts are off</noscript>");
    assert_eq!(browser.text("body"), "scripts are off");
    for player in ["G", "T"] {
        browser.open(&server.url(&format!("/new?player={player}&seed=11")));
        play_out(&browser, &server, |moves| moves[0].clone());
        assert_eq!(browser.text("h1"), "You win!");
    }
    browser.press("Change sides");
    assert_eq!(browser.text("h1"), "Your turn: drop a goat");
}

#[test]
#[ignore = "needs chromium, chromedriver, and the solution file in BAGHCHAL_SOLUTION"]
fn best_play_beats_skill_2_but_only_draws_with_skill_4() {
    let (server, browser) = (Server::solved(), Browser::start(PHONE));
    let play_best = |side_and_skill: &str| {
        browser.open(&server.url(&format!("/new?{side_and_skill}&seed=11")));
        play_out(&browser, &server, |moves| moves[0].clone());
    };
    play_best("player=G&skill=2");
    assert_eq!(browser.text("h1"), "You win!");
    for side_and_skill in ["player=G&skill=4", "player=T&skill=4"] {
        play_best(side_and_skill);
        assert_eq!(browser.count(".stall"), 1, "{}", browser.url());
        let analysis = server.get(&format!("/api/analysis?{}", browser.query())).json();
        assert_eq!(analysis["value"], "draw");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn picking_a_piece_up_shows_its_moves_and_loads_no_page() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open(
        &server.url("/play?player=T&skill=1&goatstaken=0&boardarray=1200100000000000000010001"),
    );
    let url = browser.url();
    let lit = |mark: &str| {
        browser.evaluate(&format!(
            "return [...document.querySelectorAll('.board button')]
                .filter(it => getComputedStyle(it, '::{mark}').display != 'none').map(it => it.value).join()"
        ))
    };
    assert_eq!([lit("before"), lit("after")], ["", ""]);
    browser.touch("[value=a1]");
    assert_eq!([lit("before"), lit("after")], ["a2,b2", "c1"]);
    browser.touch("[value=e5]");
    assert_eq!([lit("before"), lit("after")], ["d4,e4,d5", ""]);
    assert_eq!(browser.url(), url);

    browser.tap_move("a3");
    assert_eq!(browser.text(".refusal"), "No line leads from e5 to a3 in one move.");
    assert_eq!(browser.count("[value=e5]:checked"), 1);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_board_fits_a_phones_first_screen_stays_put_and_takes_taps_while_pieces_glide() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    for language in ["en", "ne"] {
        browser.open(&server.url(&format!("/?lang={language}")));
        let bottom = || {
            browser
                .evaluate("return document.querySelector('.tally').getBoundingClientRect().bottom")
        };
        let at_first = bottom();
        assert!(at_first.as_f64().unwrap() <= 640.0);
        for made in ["b1", "e5", "c3"] {
            browser.tap_move(made);
            assert_eq!(bottom(), at_first, "after {made} in {language}");
        }
    }
    browser.open(&server.url("/new?player=T"));
    let reachable = browser.evaluate(
        "document.getAnimations().forEach(it => { it.pause(); it.currentTime = 50 });
         return [...document.querySelectorAll('.board [value]')].filter(it => {
             const box = it.getBoundingClientRect();
             return box.width >= 44 && box.height >= 44 && document.elementFromPoint(box.x + 22, box.y + 22) == it
         }).length",
    );
    assert_eq!(reachable, 25);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_keyboard_alone_plays_by_the_board_and_by_typing() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let [tab, enter, right] = [Key::Tab, Key::Enter, Key::Right].map(char::from);
    browser.open(
        &server.url("/play?player=B&turn=T&goatstaken=0&boardarray=1020100000000000000010001"),
    );
    // Enter on a piece only picks it up.
    browser.loading(|| browser.keys(&format!("{tab}{tab}{right}{enter}")));
    assert_eq!(browser.count("[value=e1]:checked"), 1);
    // The skip link, then b1, c1 and d1.
    browser.loading(|| browser.keys(&format!("{tab}{tab}{tab}{tab}{enter}")));
    assert_eq!(browser.text(".news"), "A tiger stepped from e1 to d1.");
    browser.loading(|| browser.keys(&format!("{tab}{enter}B1{enter}")));
    assert_eq!(browser.text(".news"), "A goat was dropped on b1.");
}
