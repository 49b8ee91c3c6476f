//! The JSON routes.

use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::game::Snapshot;
use crate::notation::write_history;
use crate::rules::{Move, Rules};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::{player_code, rules_code, side_code};
use crate::web::turn::Turn;
use crate::web::visit::Visiting;
use crate::web::words::{Language, side_name};

pub(in crate::web) fn json(answer: &impl Serialize) -> Result<Response, Problem> {
    let text = serde_json::to_string(answer).map_err(|_| Problem::Internal)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], text).into_response())
}

#[derive(Serialize)]
struct Played {
    snapshot: SnapshotJson,
    reply: Option<String>,
    winner: Option<&'static str>,
    moves: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

/// Sent back as form fields, these continue the game.
#[derive(Serialize)]
struct SnapshotJson {
    player: &'static str,
    skill: u8,
    round: u16,
    goatstaken: u8,
    boardarray: String,
    turn: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<String>,
}

pub(in crate::web) async fn play(Extension(visit): Visiting) -> Result<Response, Problem> {
    let turn = Turn::of_both(&visit).await?;
    if let Some(cause) = turn.refusal {
        return Err(Problem::Move(Box::new(cause)));
    }
    let Snapshot { player, skill, seed, round, position } = turn.game.snapshot();
    // A program that sends no history gets none, so its snapshots stay short.
    let keeps_history = visit.fields.has("history");
    json(&Played {
        snapshot: SnapshotJson {
            player: player_code(player),
            skill: skill.number(),
            round,
            goatstaken: position.taken(),
            boardarray: position.board().to_string(),
            turn: side_code(position.turn()),
            rules: (position.rules() != Rules::default()).then(|| rules_code(position.rules())),
            seed: (seed != 0).then_some(seed),
            history: keeps_history.then(|| write_history(turn.game.moves())),
        },
        reply: turn.reply.map(|reply| reply.chosen.to_string()),
        winner: position.winner().map(side_name),
        moves: position.moves().iter().map(Move::to_string).collect(),
        notices: turn.notices(&visit).iter().map(|it| Language::ENGLISH.plain(it)).collect(),
    })
}
