//! `/g/CODE`, which is the game's page unless its path goes on to name another.

use axum::response::Response;
use percent_encoding::percent_decode_str;

use super::play;
use crate::notation::link::without_punctuation;
use crate::web::request::{ParsedGame, Problem, RequestContext};
use crate::web::view::QueryFields;

pub(super) async fn open(context: RequestContext) -> Result<Response, Problem> {
    let path = percent_decode_str(context.route()).decode_utf8_lossy().to_ascii_lowercase();
    let (code, route, field) = match Vec::from_iter(without_punctuation(&path).split('/'))[..] {
        [_, _, code, "review"] => (code, "/review", None),
        [_, _, code, "review", ply] => (code, "/review", Some(("ply", ply))),
        [_, _, code, "puzzle", goal] => (code, "/puzzle", Some(("goal", goal))),
        _ => return play::short_link(context).await,
    };
    let ParsedGame { game, notices, .. } = ParsedGame::of_code(code).map_err(Problem::Code)?;
    // The game's own page says what a damaged code has lost.
    if !notices.is_empty() {
        return play::short_link(context).await;
    }
    let fields = match route {
        "/puzzle" => QueryFields::setup(game.position().setup()).with_history(&game),
        _ => QueryFields::game(&game),
    };
    let fields = field.into_iter().fold(fields, |all, (name, value)| all.with(name, value));
    Ok(context.link(route).to(&fields).redirect())
}
