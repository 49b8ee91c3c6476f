//! One turn: the person's move, then the computer's reply. Both are pure.

use super::Game;
use crate::engine::{Engine, Reply};
use crate::rules::{Illegal, Move, Proposal};

/// Why a person's move was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnreadableMove(String),
    UnreadablePoint(String),
    ComputersTurn,
    Illegal(Illegal),
    /// It would bring back an earlier position, under the ban on repeats.
    Repeats,
}

#[derive(Clone, Debug)]
pub struct Turn {
    pub game: Game,
    /// The person's move, if they tried one. A refused move leaves the game as it was.
    pub played: Option<Result<Move, Refusal>>,
    pub reply: Option<Reply>,
}

impl Turn {
    pub fn by_person(mut game: Game, proposal: Option<Result<Proposal, Refusal>>) -> Self {
        let played = proposal.map(|proposal| check(&game, proposal?));
        if let Some(Ok(mv)) = played {
            game.push(mv);
        }
        Self { game, played, reply: None }
    }

    pub fn awaits_reply(&self) -> bool {
        self.refusal().is_none() && self.game.awaits_computer()
    }

    /// The engine sees the snapshot. It sees the history only under the ban on repeats.
    #[must_use]
    pub fn with_reply(mut self, engine: &Engine) -> Self {
        if self.awaits_reply() {
            let game = &self.game;
            self.reply = engine.reply(&game.situation(), game.snapshot().skill, game.variety());
            self.reply.inspect(|reply| self.game.push(reply.chosen));
        }
        self
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.played.as_ref()?.as_ref().err()
    }

    pub fn changed_position(&self) -> bool {
        matches!(self.played, Some(Ok(_))) || self.reply.is_some()
    }
}

impl Game {
    /// What varies the computer's choice among nearly equal moves.
    pub(super) fn variety(&self) -> u64 {
        u64::from(self.snapshot().seed) << 32 | u64::from(self.snapshot().round.number())
    }
}

fn check(game: &Game, proposal: Proposal) -> Result<Move, Refusal> {
    if game.end().is_some() {
        return Err(Refusal::Illegal(Illegal::GameOver));
    }
    if game.awaits_computer() {
        return Err(Refusal::ComputersTurn);
    }
    let mv = game.position().check(proposal).map_err(Refusal::Illegal)?;
    game.allowed_moves().contains(&mv).then_some(mv).ok_or(Refusal::Repeats)
}
