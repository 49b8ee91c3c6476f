//! A folder for each part of the site, and a file for each page.

mod files;
mod game;
mod practice;
mod problem;
mod study;
mod transfer;

use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::MethodRouter;
use percent_encoding::percent_decode_str;

pub(crate) use transfer::read_position;

use super::request::{Problem, RequestContext};
use crate::notation::link::without_punctuation;

/// Each path below the base path, with its handlers.
pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    [game::routes(), study::routes(), practice::routes(), transfer::routes(), files::routes()]
        .concat()
}

/// A path suffers as a query does: it may be in capitals, take the text after it along, or have
/// its `?` escaped.
pub(super) async fn not_found(context: RequestContext) -> Result<Response, Problem> {
    let route = percent_decode_str(context.route()).decode_utf8_lossy();
    let (written, query) = route.split_once('?').unwrap_or((&route, ""));
    let written = without_punctuation(written.split('&').next().unwrap_or_default()).to_lowercase();
    let is_code = |code: &str| code.bytes().all(|it| it.is_ascii_alphanumeric());
    let is_short_link = written.strip_prefix("/g/").is_some_and(is_code);
    let mut paths = routes().into_iter().map(|(path, _)| path);
    let meant = paths.find(|path| !route.is_empty() && without_punctuation(path) == written);
    let meant = meant.filter(|path| !path.contains('{')).or(is_short_link.then_some(&written));
    let path = [context.base_path(), meant.ok_or(Problem::NotFound)?].concat();
    let again = context.resend().redirected(path, query);
    Ok(Redirect::to(&again.url().ok_or(Problem::NotFound)?).into_response())
}
