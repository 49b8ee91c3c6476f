//! The JSON routes.

use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::engine::Assessment;
use crate::game::Snapshot;
use crate::notation::write_history;
use crate::rules::{Move, Rules};
use crate::rules::{Outcome, Value};
use crate::study::coach::standing::is_exact;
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
            round: round.number(),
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

#[derive(Serialize)]
struct Analysed {
    exact: bool,
    #[serde(flatten)]
    position: ValueJson,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    name: String,
    #[serde(flatten)]
    after: ValueJson,
}

/// Only what is proven; an estimate is all nulls.
#[derive(Serialize)]
struct ValueJson {
    value: Option<&'static str>,
    plies: Option<u16>,
}

impl From<Assessment> for ValueJson {
    fn from(assessment: Assessment) -> Self {
        let Assessment::Proven(Outcome { value, plies }) = assessment else {
            return Self { value: None, plies: None };
        };
        let name = match value {
            Value::Win(side) => side_name(side),
            Value::Draw => "draw",
        };
        Self { value: Some(name), plies }
    }
}

pub(in crate::web) async fn analysis(Extension(visit): Visiting) -> Result<Response, Problem> {
    let position = visit.fields.position_to_study()?.game.position();
    let analysis = visit.think(move |engine| engine.analyse(position)).await?;
    let moves = analysis
        .moves
        .iter()
        .map(|&(legal, after)| MoveJson { name: legal.to_string(), after: after.into() });
    json(&Analysed {
        exact: is_exact(&analysis),
        position: analysis.position.into(),
        moves: moves.collect(),
    })
}
