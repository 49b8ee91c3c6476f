use fantoccini::key::Key;

use crate::driver::{Browser, Options, PHONE};
use crate::proxy;
use crate::support::{Server, eventually};

/// Taps the move that `choose` picks from the analysis, best first, until the game ends or stalls.
pub fn play_out(browser: &Browser, server: &Server, choose: impl Fn(&[String]) -> String) {
    for _ in 0..150 {
        if browser.count(".over, .offer") > 0 {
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
        assert_eq!(browser.count(".offer"), 1, "{}", browser.url());
        let analysis = server.get(&format!("/api/analysis?{}", browser.query())).json();
        assert_eq!(analysis["value"], "draw");
        assert!(browser.bounds(".offer")[1] > browser.bounds(".board")[3]);
        browser.press("Take the draw");
        assert_eq!(browser.text("h1"), "A draw. Well held!");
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
fn the_board_fits_a_phones_first_screen_and_stays_put() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    for language in ["en", "ne"] {
        browser.open(&server.url(&format!("/?lang={language}")));
        let bottom = || {
            browser
                .evaluate("return document.querySelector('.tally').getBoundingClientRect().bottom")
        };
        let at_first = bottom();
        assert!(at_first.as_f64().unwrap() <= 560.0);
        for made in ["b1", "e5", "c3"] {
            browser.tap_move(made);
            assert_eq!(bottom(), at_first, "after {made} in {language}");
        }
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_phone_on_its_side_shows_the_whole_board_and_folds_the_typed_move_away() {
    let server = Server::start();
    let browser = Browser::start(Options { width: 740, height: 300, touch: true, ..PHONE });
    for path in [
        "/?seed=5",
        "/analysis",
        "/puzzle",
        "/edit",
        "/play?player=T&skill=1&goatstaken=0&boardarray=1200100000000000000010001",
    ] {
        browser.open(&server.url(path));
        let [_, top, right, bottom] = browser.bounds(".board");
        assert!(top >= 0.0 && bottom <= 300.0 && bottom - top > 280.0, "{path}");
        assert!(browser.bounds("h1")[0] >= right, "{path}");
    }
    assert_eq!(browser.style("#typed", "", "opacity"), "0");
    browser.evaluate("document.querySelector('.typed label').click()");
    assert_eq!(browser.style("#typed", "", "opacity"), "1");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_point_just_tapped_is_deaf_for_a_moment_and_no_other_is() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open(&server.url("/?seed=5"));
    browser.tap_move("b1");
    // Starts the page's animations again, and stops them so long after it opened.
    let deaf_at = |milliseconds: u32| {
        browser.evaluate(&format!(
            "const board = document.querySelector('.board');
             board.replaceWith(board.cloneNode(true));
             document.getAnimations().forEach(it => {{ it.pause(); it.currentTime = {milliseconds} }});
             return [...document.querySelectorAll('.board [value]')].filter(it => {{
                 const box = it.getBoundingClientRect();
                 return box.width < 44 || box.height < 44 || document.elementFromPoint(box.x + 22, box.y + 22) != it
             }}).map(it => it.value).join()"
        ))
    };
    assert_eq!([50, 400, 1000].map(deaf_at), ["b1", "b1", ""]);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_tap_shows_before_its_answer_comes() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    // A browser that is told "no content" stays on its page, as it does while it waits.
    let root = proxy::start(&server, |reply| {
        reply.status = if reply.status == 303 { 204 } else { reply.status }
    });
    browser.open(&format!("{root}/"));
    browser.touch("[value=c3]");
    assert!(browser.style("[value=c3]", "", "boxShadow").contains("4px"));
    assert!(!browser.style("[value=c2]", "", "boxShadow").contains("4px"));
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_keyboard_alone_plays_by_the_board_and_by_typing_and_soon_reaches_undo() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let [tab, enter, right] = [Key::Tab, Key::Enter, Key::Right].map(char::from);
    let focused = || {
        browser
            .evaluate("return document.activeElement.value || document.activeElement.textContent")
    };
    browser.open(
        &server.url("/play?player=B&turn=T&goatstaken=0&boardarray=1020100000000000000010001"),
    );
    browser.loading(|| browser.keys(&format!("{tab}{tab}{tab}{enter}")));
    assert!(browser.text(".news").contains("Space"));
    eventually("focus", || (focused() == "a1").then_some(()));
    browser.loading(|| browser.keys(&format!("{right}{enter}")));
    assert!(browser.text(".news").contains("e1 is picked up"));
    eventually("focus", || (focused() == "e1").then_some(()));
    browser.loading(|| browser.keys(&format!("{tab}{enter}")));
    assert_eq!(browser.text(".refusal"), "No line leads from e1 to a2 in one move.");

    // The piece is still picked up, so its destination is enough.
    browser.loading(|| browser.keys(&format!("{tab}{tab}{enter}e2{enter}")));
    assert_eq!(browser.field("history"), "ej");
    browser.loading(|| browser.keys(&format!("{tab}{tab}{enter}c3{enter}")));
    assert_eq!(browser.field("history"), "ejzm");

    browser.keys(&format!("{tab}{enter}{tab}"));
    assert!(focused().as_str().unwrap().contains("/g/"), "{}", focused());
    browser.keys(&tab.to_string());
    assert_eq!(focused(), "Undo");
}
