//! Pages as PDFs, on A4 and Letter, in portrait and landscape.

use std::fs;
use std::process::Command;

use fantoccini::wd::{PrintOrientation, PrintSize};

use crate::driver::{Browser, Options, PHONE};
use crate::support::Server;

fn desktop() -> Browser {
    Browser::start(Options { width: 1200, height: 800, ..PHONE })
}

/// What one of poppler's programs writes for this PDF.
fn poppler(program: &str, pdf: &[u8], flags: &[&str], output: &[&str]) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, pdf).unwrap();
    Command::new(program).args(flags).arg(file.path()).args(output).output().unwrap().stdout
}

/// For each kind of paper, its name and the text of each sheet.
fn printouts(browser: &Browser, url: &str) -> Vec<(String, Vec<String>)> {
    browser.open(url);
    let mut found = Vec::new();
    for (name, size) in [("A4", PrintSize::A4), ("Letter", PrintSize::US_LETTER)] {
        for way in [PrintOrientation::Portrait, PrintOrientation::Landscape] {
            let paper = format!("{url} on {name}, {way:?}");
            let text = poppler("pdftotext", &browser.print(size.clone(), way), &[], &["-"]);
            let text = String::from_utf8(text).unwrap();
            found.push((paper, text.split_terminator('\u{c}').map(str::to_owned).collect()));
        }
    }
    found
}

#[test]
#[ignore = "needs chromium, chromedriver and poppler"]
fn a_puzzle_a_lesson_and_a_board_each_print_on_one_sheet_with_no_controls() {
    let (server, browser) = (Server::start(), desktop());
    let first_lesson = server.get("/learn").attributes("main a[href*=lesson]", "href").remove(0);
    let pages = [
        ("/puzzle?theme=fork", true),
        (&first_lesson, true),
        (&format!("{first_lesson}&board=1"), true),
        ("/edit?action=clear", false),
        ("/diagram?arrows=a1c1,c3", false),
    ];
    for (path, has_heading) in pages {
        let page = server.open(path);
        let controls = page.select(".actions a, .actions button, .typed label, nav a", |it| {
            Some(it.text().collect::<String>())
        });
        for (paper, sheets) in printouts(&browser, &page.url) {
            assert_eq!(sheets.len(), 1, "{paper}");
            assert_eq!(sheets[0].contains(&page.words("h1")), has_heading, "{paper}");
            let printed = sheets[0].lines().find(|line| controls.iter().any(|it| it == line));
            assert_eq!(printed, None, "{paper}");
        }
    }
}

#[test]
#[ignore = "needs chromium, chromedriver and poppler"]
fn a_worksheet_and_its_key_have_six_puzzles_to_a_sheet_in_either_language() {
    let (server, browser) = (Server::start(), desktop());
    for query in
        ["count=12", "count=12&key=1&grade=hard", "count=12&lang=ne", "count=12&key=1&lang=ne"]
    {
        for (paper, sheets) in printouts(&browser, &server.url(&format!("/worksheet?{query}"))) {
            let has = |sheet: &str, number| {
                sheet.lines().any(|it| it.starts_with(&format!("({number}) ")))
            };
            let numbers = |sheet: &String| Vec::from_iter((1..=12).filter(|&it| has(sheet, it)));
            let found = Vec::from_iter(sheets.iter().map(numbers));
            assert_eq!(found, [[1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]], "{paper}");
        }
    }
}

#[test]
#[ignore = "needs chromium, chromedriver and poppler"]
fn a_piece_that_is_picked_up_prints_with_no_destinations() {
    let (server, browser) = (Server::start(), desktop());
    let picture = || {
        let pdf = browser.print(PrintSize::A4, PrintOrientation::Portrait);
        poppler("pdftoppm", &pdf, &["-r", "40"], &[])
    };
    // An answer picks its piece up, as this tap does.
    browser.open(
        &server
            .url("/puzzle?goatstaken=0&turn=T&goal=take1in1&boardarray=1200100000000000000010001"),
    );
    let untouched = picture();
    browser.touch(".board [value=a1]");
    assert!(untouched.len() > 1000 && picture() == untouched);
}

#[test]
#[ignore = "needs chromium, chromedriver and poppler"]
fn a_review_prints_its_moves_and_a_diagram_for_each_key_moment_and_note() {
    let (server, browser) = (Server::start(), desktop());
    let text = "[Goat \"Ram\"] 1. c1 {A good start} a1b1 2. a1 b1d1 3. c3";
    let review = server.post("/import", &[("text", text)]).follow();
    for (paper, sheets) in printouts(&browser, &review.url) {
        let text = sheets.concat();
        assert!(sheets.len() <= 2, "{paper}");
        for words in ["Goats: Ram", "A good start", "1. c1 a1-b1 2. a1?", "Better"] {
            assert!(text.contains(words), "{words} is not in {paper}");
        }
        // Only a board's columns are named by a lone letter.
        assert_eq!(text.split_whitespace().filter(|&it| it == "e").count(), 3, "{paper}");
    }
    for (paper, sheets) in printouts(&browser, &format!("{}&ply=0", review.url)) {
        assert!(sheets.len() == 1 && sheets[0].contains("A good start"), "{paper}");
    }
}
