//! The protocol of `match`: a line of JSON out, and a line with one move back.

use std::time::Duration;

use serde::Serialize;

use super::process::{Silence, Subprocess};
use crate::game::Game;
use crate::notation::{Record, write_obx};
use crate::rules::Move;
use crate::web::json::snapshot::SnapshotJson;

pub(super) struct Program {
    pub(super) process: Subprocess,
    pub(super) time_limit: Duration,
}

/// The two keys of `/api/play` that a player needs.
#[derive(Serialize)]
struct MoveRequest {
    snapshot: SnapshotJson,
    moves: Vec<String>,
}

/// A program's failure to move, with all that is needed to try it again.
#[derive(Debug, Serialize, thiserror::Error)]
#[error("{error}\n  it sent:  {sent:?}\n  position: {position}\n  we sent:  {request}")]
pub(super) struct ProgramFault {
    error: String,
    sent: String,
    /// In OBX.
    position: String,
    request: String,
}

impl Program {
    pub(super) fn choose(&mut self, game: &Game) -> Result<Move, ProgramFault> {
        let position = game.position();
        let moves = position.moves().iter().map(Move::to_string).collect();
        let request = MoveRequest { snapshot: SnapshotJson::new(game, true), moves };
        let request = serde_json::to_string(&request).expect("every key is a string");
        let (what, sent) = match self.process.ask(&request, self.time_limit) {
            Ok(line) => match line.parse().map(|proposal| position.check(proposal)) {
                Ok(Ok(legal)) => return Ok(legal),
                Ok(Err(_)) => ("sent an illegal move".to_owned(), line),
                Err(_) => {
                    ("sent a line that is no move; print notes to standard error".into(), line)
                }
            },
            Err((Silence::TimedOut, part)) => {
                let limit = self.time_limit.as_secs_f64();
                (format!("sent no whole line within {limit} s; flush it, or raise --timeout"), part)
            }
            Err((Silence::Exited(status), part)) => (format!("ended early ({status})"), part),
            Err((Silence::OutputClosed, part)) => ("closed its standard output".to_owned(), part),
        };
        let position = write_obx(&Record::new(position, game.snapshot().round));
        Err(ProgramFault { error: format!("the program {what}"), sent, position, request })
    }
}
