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

pub(super) use problem::explain;
pub(crate) use transfer::read_position;

use super::request::{Problem, RequestContext, Resend};
use crate::notation::link::without_punctuation;

/// Each path below the base path, with its handlers.
pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    [game::routes(), study::routes(), practice::routes(), transfer::routes(), files::routes()]
        .concat()
}

/// A bare path can take the punctuation after it along, as a query can.
pub(super) async fn not_found(context: RequestContext) -> Result<Response, Problem> {
    let route = percent_decode_str(context.route()).decode_utf8_lossy();
    let is_meant = |path: &&str| {
        !route.is_empty()
            && without_punctuation(path).eq_ignore_ascii_case(without_punctuation(&route))
    };
    let meant =
        routes().into_iter().map(|(path, _)| path).filter(|it| !it.contains('{')).find(is_meant);
    let path = [context.base_path(), meant.ok_or(Problem::NotFound)?].concat();
    let url = Resend { path, ..context.resend() }.url().ok_or(Problem::NotFound)?;
    Ok(Redirect::to(&url).into_response())
}
