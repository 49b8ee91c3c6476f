//! One turn: the person's move, then the computer's reply. Both are pure.

use super::Game;
use crate::engine::{Engine, Reply};
use crate::rules::{Illegal, Proposal};

/// Why a person's move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(Illegal),
    ComputersTurn,
}

impl Game {
    /// A refused move leaves the game as it was.
    pub(crate) fn play_person(&mut self, proposal: Proposal) -> Result<(), Refusal> {
        if self.snapshot().awaits_computer() {
            return Err(Refusal::ComputersTurn);
        }
        let legal = self.position().check(proposal).map_err(Refusal::Illegal)?;
        self.push(legal);
        Ok(())
    }

    /// Moves if it is the computer's turn. The engine sees the snapshot and never the history.
    pub(crate) fn play_computer(&mut self, engine: &Engine) -> Option<Reply> {
        let snapshot = self.snapshot();
        if !snapshot.awaits_computer() {
            return None;
        }
        let variety = u64::from(snapshot.seed) << 32 | u64::from(snapshot.round.number());
        let reply = engine.reply(snapshot.position, snapshot.skill, variety)?;
        self.push(reply.chosen);
        Some(reply)
    }
}
