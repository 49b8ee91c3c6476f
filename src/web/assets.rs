//! The compiled-in files, at URLs that change whenever their content does.

use std::sync::LazyLock;

pub(super) const TIGER: &str = include_str!("../../static/tiger.svg");
pub(super) const GOAT: &str = include_str!("../../static/goat.svg");
/// One request for the browser; one job a file for us.
const STYLE: &str = concat!(
    include_str!("../../static/page.css"),
    include_str!("../../static/table.css"),
    include_str!("../../static/board.css"),
    include_str!("../../static/reach.css"),
    include_str!("../../static/study.css"),
    include_str!("../../static/practice.css"),
    include_str!("../../static/teaching.css"),
    include_str!("../../static/print.css"),
);

pub(super) const SVG: &str = "image/svg+xml";
/// Each file's name, media type and content.
pub(super) const FILES: &[(&str, &str, &str)] = &[
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("tiger.svg", SVG, TIGER),
    ("goat.svg", SVG, GOAT),
    ("lock.svg", SVG, include_str!("../../static/lock.svg")),
    ("plate.svg", SVG, include_str!("../../static/plate.svg")),
];

/// One hash covers all the files, so that the style sheet can name the art by relative URLs.
pub(super) static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    FILES.iter().for_each(|(_, _, content)| hasher.update(content.as_bytes()));
    format!("/static/{:08x}/", hasher.finalize())
});
