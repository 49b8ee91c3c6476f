//! The game in browsers that lack newer CSS, in one with none, and in Firefox.

use crate::driver::{Browser, Options, PHONE};
use crate::playing::play_out;
use crate::proxy;
use crate::support::Server;

/// What 2018's browsers lack, each with nonsense that Chromium ignores as they ignore the real thing.
const NEWER: [(&str, &str); 12] = [
    (":has(", ":unknown("),
    (":is(", ":unknown("),
    (":where(", ":unknown("),
    (":focus-visible", ":unknown"),
    ("aspect-ratio:", "unknown:"),
    ("svh", "unknown"),
    ("\" / \"", "\" unknown \""),
    (" max(", " unknown("),
    (" min(", " unknown("),
    (" inset:", " unknown:"),
    (" gap:", " unknown:"),
    (" appearance:", " unknown:"),
];
const THREAT: &str = "/play?skill=1&goatstaken=0&boardarray=1200100000000000000010001";

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_game_is_whole_with_each_newer_feature_removed_and_with_all_of_them() {
    let server = Server::start();
    let screens =
        [PHONE, Options { width: 1200, height: 800, ..PHONE }].map(|it| (Browser::start(it), it));
    for removed in NEWER.chunks(1).chain([&NEWER[..]]) {
        let root = proxy::start(&server, move |reply| {
            if reply.url.ends_with(".css") {
                let css = removed
                    .iter()
                    .fold(reply.text().to_owned(), |css, (new, old)| css.replace(new, old));
                reply.bytes = css.into();
            }
        });
        for (browser, screen) in &screens {
            browser.open(&format!("{root}{THREAT}&player=G"));
            let [left, top, right, bottom] = browser.bounds(".board");
            assert!((right - left - (bottom - top)).abs() < 1.0, "square without {removed:?}");
            assert!(right - left > f64::from(screen.width.min(screen.height)) * 0.6, "{removed:?}");
            assert!(right <= screen.width.into() && bottom <= screen.height.into(), "{removed:?}");
            let [beside, below, ..] = browser.bounds("#controls");
            assert!(
                if screen.width > 800 { beside >= right } else { below >= bottom },
                "{removed:?}"
            );
            assert!(browser.style(".danger", "::after", "content").contains('!'), "{removed:?}");

            browser.open(&format!("{root}{THREAT}&player=T"));
            let ring = || browser.style("[value=a1] + i", "", "borderTopWidth");
            assert_eq!(ring(), "0px");
            browser.touch("[value=a1]");
            assert_eq!(ring(), "4px", "a picked piece shows without {removed:?}");
            browser.tap_move("c1");
            assert_eq!(browser.field("goatstaken"), "1");
        }
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn the_board_shows_without_custom_properties_and_under_opaque_radio_buttons() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let root = proxy::start(&server, |reply| {
        if reply.url.ends_with(".css") {
            // As Opera Mini reads the sheet, and as Gecko 52 paints a radio button.
            let painted = "[type=radio] { background: #fff !important; }";
            reply.bytes = (reply.text().replace("var(", "unknown(") + painted).into();
        }
    });
    browser.open(&format!("{root}{THREAT}&player=T"));
    assert_eq!(browser.style(".lines", "", "stroke"), "rgb(90, 58, 14)");
    assert_eq!(browser.style(".empty i", "", "borderTopWidth"), "2px");
    assert_eq!(browser.style("[value=c3]", "::after", "display"), "none");
    assert_eq!(browser.style("[value=a1]", "", "opacity"), "0");
    browser.touch("[value=a1]");
    assert_eq!(browser.style("[value=a1] + i", "", "borderTopWidth"), "4px");
    browser.tap_move("c1");
    assert_eq!(browser.field("goatstaken"), "1");
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn with_no_style_sheet_the_board_is_a_table_of_letters_on_the_first_screen() {
    let (server, browser) = (Server::start(), Browser::start(PHONE));
    let root = proxy::start(&server, |reply| reply.bytes.retain(|_| !reply.url.ends_with(".css")));
    browser.open(&format!("{root}{THREAT}&player=T"));
    assert_eq!(browser.text("tr:nth-child(2)").replace(char::is_whitespace, ""), "1TG..T");
    assert!(browser.bounds(".board")[3] <= 560.0);
    browser.tap_move("a1c1");
    assert_eq!(browser.field("goatstaken"), "1");
}

#[test]
#[ignore = "needs firefox and geckodriver"]
fn firefox_wins_a_whole_game() {
    let (server, browser) = (Server::start(), Browser::firefox());
    browser.open(&server.url("/new?player=T&seed=11"));
    let [left, top, right, bottom] = browser.bounds(".board");
    assert!(right - left > 300.0 && (right - left - (bottom - top)).abs() < 1.0);
    play_out(&browser, &server, |moves| moves[0].clone());
    assert_eq!(browser.text("h1"), "You win!");
}
