//! Pages as PDFs.

use std::process::Command;

use crate::support::Server;

/// The number of sheets, and their text.
fn print(url: &str) -> (usize, String) {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("page.pdf");
    let mut chromium = Command::new("chromium");
    chromium.args(crate::driver::chromium_flags()).arg("--no-pdf-header-footer");
    chromium.arg(format!("--user-data-dir={}", folder.path().display()));
    chromium.arg(format!("--print-to-pdf={}", pdf.display())).arg(url).output().unwrap();
    let text = Command::new("pdftotext").arg(pdf).arg("-").output().unwrap().stdout;
    let text = String::from_utf8(text).unwrap();
    (text.matches('\u{c}').count(), text)
}

#[test]
#[ignore = "needs chromium and pdftotext"]
fn a_puzzle_a_lesson_and_an_empty_board_each_print_on_one_sheet_with_no_controls() {
    let server = Server::start();
    let first_lesson = server.get("/learn").attributes("main a[href*=lesson]", "href").remove(0);
    for path in ["/puzzle?grade=easy", &first_lesson, "/edit?action=clear"] {
        let page = server.open(path);
        let (sheets, text) = print(&page.url);
        assert_eq!(sheets, 1, "{path}");
        assert_eq!(text.contains(&page.words("h1")), !path.starts_with("/edit"), "{text}");
        for control in page.select(".actions a, .actions button, .typed label, nav a", |it| {
            Some(it.text().collect::<String>())
        }) {
            assert!(!text.lines().any(|line| line == control), "{control} is printed on {path}");
        }
    }
}
