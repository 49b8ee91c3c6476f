//! The compiled-in files, at URLs that change whenever their content does.

use std::sync::LazyLock;

use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::problem::Problem;
use super::visit::Visiting;

pub(super) const TIGER: &str = include_str!("../../static/tiger.svg");
pub(super) const GOAT: &str = include_str!("../../static/goat.svg");
/// One request for the browser; one job a file for us.
const STYLE: &str = concat!(
    include_str!("../../static/page.css"),
    include_str!("../../static/board.css"),
    include_str!("../../static/reach.css"),
    include_str!("../../static/study.css"),
);

pub(super) const SVG: &str = "image/svg+xml";
const FILES: [(&str, &str, &str); 3] = [
    ("style.css", "text/css; charset=utf-8", STYLE),
    ("tiger.svg", SVG, TIGER),
    ("goat.svg", SVG, GOAT),
];

/// One hash covers all the files, so that the style sheet can name the art by relative URLs.
pub(super) static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = crc32fast::Hasher::new();
    FILES.iter().for_each(|(_, _, content)| hasher.update(content.as_bytes()));
    format!("/static/{:08x}/", hasher.finalize())
});

pub(super) async fn file(Extension(visit): Visiting) -> Result<Response, Problem> {
    let wanted = visit.route().strip_prefix(&*FOLDER);
    let found = FILES.into_iter().find(|&(name, ..)| Some(name) == wanted);
    let (_, kind, content) = found.ok_or(Problem::NotFound)?;
    let lifetime = "public, max-age=31536000, immutable";
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, lifetime)], content).into_response())
}

/// For clients that ask for this name without reading the page.
pub(super) async fn favicon() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, SVG), (header::CACHE_CONTROL, "public, max-age=86400")], TIGER)
}

/// Crawlers would walk the game tree for ever. Preview bots fetch one page, so they may.
pub(super) async fn robots(Extension(visit): Visiting) -> String {
    let previewers = [
        "facebookexternalhit",
        "Twitterbot",
        "Slackbot",
        "Slackbot-LinkExpanding",
        "Discordbot",
        "TelegramBot",
        "WhatsApp",
        "LinkedInBot",
    ];
    let closed =
        ["new", "play", "analysis", "review", "edit?", "export", "import?", "puzzle?", "api/"];
    let agents = previewers.map(|name| format!("User-agent: {name}\n")).concat();
    let rules = closed.map(|route| format!("Disallow: {}/{route}\n", visit.site.base)).concat();
    format!("{agents}Allow: /\n\nUser-agent: *\n{rules}")
}
