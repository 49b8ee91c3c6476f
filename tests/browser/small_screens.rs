//! Where things stand on a phone, and how large they are.

use fantoccini::key::Key;

use crate::driver::{Browser, Options, PHONE};
use crate::support::Server;

const TALL: Options = Options { height: 640, ..PHONE };
/// The goats can win on c1, in the top row.
const TRAP: &str = "/play?player=G&skill=2&goatstaken=0&boardarray=1202122022202022202212221";
const THIRD_TIME: &str = "/play?player=B&turn=G&goatstaken=1&round=25\
    &boardarray=2222201222222222202211122&history=srgfrsfgsrgfrsfg";

/// The text of each control whose box passes `test`, a script's expression in `box`.
fn controls_where(browser: &Browser, test: &str) -> String {
    let script = format!(
        "return [...document.querySelectorAll('a[href], button, summary, select, .choice label')]
            .filter(it => !it.closest('.board, .skips, .unseen') && getComputedStyle(it).display != 'inline')
            .filter(it => {{ const box = it.getBoundingClientRect(); return box.width > 0 && ({test}) }})
            .map(it => it.textContent).join()"
    );
    browser.evaluate(&script).as_str().unwrap().to_owned()
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn no_button_appears_where_the_board_just_was() {
    let server = Server::start();
    for browser in [PHONE, TALL].map(Browser::start) {
        for (path, made) in [(TRAP, "c1"), ("/?seed=5", "b1"), ("/learn?lesson=drop&board=1", "c1")]
        {
            browser.open(&server.url(path));
            let [_, top, _, bottom] = browser.bounds(".board");
            browser.tap_move(made);
            assert_eq!(browser.count(".over, .warning, .mistaken"), 1, "{path}");
            assert_eq!(
                controls_where(&browser, &format!("box.bottom > {top} && box.top < {bottom}")),
                ""
            );
        }
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_board_and_its_counts_stay_put_through_an_offer_a_wrong_tap_and_a_hint() {
    let (server, browser) = (Server::start(), Browser::start(TALL));
    browser.open(&server.url(THIRD_TIME));
    let places = || [".board", ".tally"].map(|it| browser.bounds(it));
    let at_first = places();
    assert!(at_first[1][3] > at_first[1][1] && browser.bounds(".offer")[3] <= 640.0);
    let steps: [&dyn Fn(); 4] = [
        &|| browser.press("Play on"),
        &|| browser.tap_move("a5"),
        &|| browser.press("Hint"),
        &|| browser.press("Show the move"),
    ];
    for step in steps {
        step();
        browser.evaluate("scrollTo(0, 0)");
        assert_eq!((places(), browser.count(".offer")), (at_first, 0), "{}", browser.url());
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn two_people_see_the_link_to_send_without_scrolling() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    for language in ["en", "ne"] {
        browser.open(&server.url(&format!("/new?player=B&lang={language}")));
        browser.tap_move("c1");
        assert!(browser.bounds(".url")[3] <= 560.0, "{language}");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn every_control_is_44_px_each_way() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let game = server.play("/new?skill=1&coach=1&seed=5", "c3 b1").url;
    let study = ["/review?", "/review?ply=2&", "/analysis?", "/export?", "/edit?"];
    let study = study.map(|route| game.replace("/play?", route));
    let others = ["/", THIRD_TIME, "/learn", "/puzzle", "/import"].map(|path| server.url(path));
    for url in [game].into_iter().chain(study).chain(others) {
        browser.open(&url);
        browser.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)");
        assert_eq!(controls_where(&browser, "box.width < 43.5 || box.height < 43.5"), "", "{url}");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn at_every_zoom_the_move_box_shows_its_whole_example() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let clipped = "const box = document.querySelector('#typed'); box.value = box.placeholder;
        return [180, 200, 220, 240, 260, 280, 300, 320].filter(width => {
            document.body.style.width = width + 'px';
            return box.scrollWidth > box.clientWidth || box.getBoundingClientRect().right > width
        }).join()";
    for language in ["en", "ne"] {
        browser.open(&server.url(&format!("/?lang={language}")));
        assert_eq!(browser.evaluate(clipped), "", "{language}");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn tabbing_across_the_board_rings_one_point() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open(&server.url("/"));
    browser.keys(&char::from(Key::Tab).to_string().repeat(8));
    let ringed = "return [...document.querySelectorAll('.board button')]
        .filter(it => getComputedStyle(it).boxShadow.includes('4px')).length";
    assert_eq!(browser.evaluate(ringed), 1);
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn switching_language_keeps_what_is_typed_into_import() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    browser.open(&server.url("/import"));
    browser.touch("textarea");
    browser.keys("1. c1 a1b1");
    browser.press("नेपाली");
    assert_eq!(
        (browser.count("html[lang=ne]"), browser.text("textarea")),
        (1, "1. c1 a1b1".into())
    );
}
