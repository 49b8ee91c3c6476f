//! The protocol of `match`: a line of JSON out, and a line with one move back.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::process::{Silence, Subprocess};
use crate::game::Game;
use crate::notation::{Record, write_obx};
use crate::rules::{Move, Position};
use crate::web::json::snapshot::SnapshotJson;

/// The least time in which a program is expected to answer.
const PROMPT: Duration = Duration::from_millis(30);

pub(super) struct Program {
    process: Subprocess,
    time_limit: Duration,
    last_answer: Option<String>,
    slowest_answer: Duration,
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
    pub(super) fn new(process: Subprocess, time_limit: Duration) -> Self {
        Self { process, time_limit, last_answer: None, slowest_answer: Duration::ZERO }
    }

    pub(super) fn choose(&mut self, game: &Game) -> Result<Move, ProgramFault> {
        let position = game.position();
        let moves = position.moves().iter().map(Move::to_string).collect();
        let request = MoveRequest { snapshot: SnapshotJson::new(game, true), moves };
        let request = serde_json::to_string(&request).expect("every key is a string");
        self.ask(&request, position).map_err(|(what, sent)| {
            let position = write_obx(&Record::new(position, game.snapshot().round));
            ProgramFault { error: format!("the program {what}"), sent, position, request }
        })
    }

    /// Its move, or else what it did wrong and what it sent.
    fn ask(&mut self, request: &str, position: Position) -> Result<Move, (String, String)> {
        const SPARE: &str = "sent a second line for one question; print each move once, and notes \
                             to standard error";
        if let Some(spare) =
            self.last_answer.as_ref().and_then(|_| self.process.unasked(Duration::ZERO))
        {
            return Err((SPARE.into(), spare));
        }
        let (asked, limit) = (Instant::now(), self.time_limit.as_secs_f64());
        let line = self.process.ask(request, self.time_limit).map_err(|(silence, part)| {
            let what = match silence {
                Silence::TimedOut => {
                    format!("sent no whole line within {limit} s; flush it, or raise --timeout")
                }
                Silence::Exited(status) => format!("ended early ({status})"),
                Silence::OutputClosed => "closed its standard output".into(),
            };
            (what, part)
        })?;
        self.slowest_answer = self.slowest_answer.max(asked.elapsed());
        // A spare line may come after the next question. The true answer then follows it.
        let is_repeated = self.last_answer.replace(line.clone()).is_some_and(|last| last == line);
        let patience = (2 * self.slowest_answer).max(PROMPT).min(self.time_limit);
        if is_repeated && self.process.unasked(patience).is_some() {
            return Err((SPARE.into(), line));
        }
        let what = match line.parse().map(|proposal| position.check(proposal)) {
            Ok(Ok(mv)) => return Ok(mv),
            Ok(Err(_)) if is_repeated => {
                "sent its last move again, which is illegal here; print each move once"
            }
            Ok(Err(_)) => "sent an illegal move",
            Err(_) => "sent a line that is no move; print notes to standard error",
        };
        Err((what.into(), line))
    }
}
