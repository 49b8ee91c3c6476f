//! The answers that are no page: style, art, health and crawlers.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};

use crate::web::assets::{FOLDER, SVG, TIGER, file};
use crate::web::request::{Problem, RequestContext};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/healthz", get(async || "ok\n")),
        ("/robots.txt", get(robots)),
        ("/favicon.ico", get(favicon)),
        ("/static/{version}/{name}", get(asset)),
    ]
}

/// During a rolling update, a page of one version may ask a replica of another. It gets this
/// version's file, which no cache may keep under that name.
async fn asset(context: RequestContext) -> Result<Response, Problem> {
    let wanted = context.route().rsplit('/').next();
    let (kind, content) = wanted.and_then(file).ok_or(Problem::NotFound)?;
    let is_ours = context.route().starts_with(&*FOLDER);
    let lifetime = if is_ours { "public, max-age=31536000, immutable" } else { "no-store" };
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, lifetime)], content).into_response())
}

/// For clients that ask for this name without reading the page.
async fn favicon() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, SVG), (header::CACHE_CONTROL, "public, max-age=86400")], TIGER)
}

/// Crawlers would walk the game tree for ever. Preview bots fetch one page, so they may.
async fn robots(context: RequestContext) -> String {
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
    let routes =
        "new play g/ analysis review retry report streak puzzle worksheet export diagram api/";
    // Lessons and translations have a query too, so only these fields close a page.
    let fields = "import?text= *boardarray= *back= *games= *seed= *?at= *&at=";
    let rule = |closed| format!("Disallow: {}/{closed}\n", context.base_path());
    let agents = previewers.map(|name| format!("User-agent: {name}\n")).concat();
    let rules: String = routes.split(' ').chain(fields.split(' ')).map(rule).collect();
    format!("{agents}Allow: /\n\nUser-agent: *\n{rules}")
}
