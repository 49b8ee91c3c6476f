//! `/api/play`: a turn as JSON.

use axum::response::Response;
use serde::Serialize;

use super::status::Opponent;
use super::turn::PlayRequest;
use crate::game::GameEnd;
use crate::notation::Keyword;
use crate::rules::{Move, Repeats, Side};
use crate::web::i18n::Language;
use crate::web::json::snapshot::SnapshotJson;
use crate::web::request::{Parsed, Problem, RequestContext, RequestNotice};
use crate::web::view::{history_notice, render_json};

#[derive(Serialize)]
struct TurnJson {
    snapshot: SnapshotJson,
    reply: Option<String>,
    winner: Option<&'static str>,
    result: Option<&'static str>,
    draw_offer: Option<&'static str>,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

pub(super) async fn play(
    context: RequestContext,
    Parsed(request): Parsed<PlayRequest>,
) -> Result<Response, Problem> {
    let (turn, notices) = request.play(&context).await?;
    if let Some(refusal) = turn.refusal() {
        return Err(Problem::Move(refusal.clone()));
    }
    let game = &turn.game;
    let stand_in = Opponent::of(game, &context, notices.contains(&RequestNotice::StandIn)).notice;
    let notices = history_notice(&notices).into_iter().chain(stand_in);
    // The ban cannot be kept without the history.
    let with_history = request.wants_history || game.snapshot().repeats == Repeats::Banned;
    render_json(&TurnJson {
        snapshot: SnapshotJson::new(game, with_history),
        reply: turn.reply.map(|reply| reply.chosen.to_string()),
        winner: game.end().and_then(GameEnd::winner).map(Side::name),
        result: game.end().map(|end| end.result().word()),
        draw_offer: game.draw_offer().map(|(offer, _)| offer.word()),
        moves: game.allowed_moves().iter().map(Move::to_string).collect(),
        notices: notices.map(|it| Language::ENGLISH.plain(&it)).collect(),
    })
}
