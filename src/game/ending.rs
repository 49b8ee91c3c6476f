//! How a game ends: on the board, under the ban on repeats, or by the players' word.

use super::{Game, Player};
use crate::rules::{Ending, GameResult, MoveList, Repeats, Side, Situation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    OnBoard(Ending),
    /// Each of this side's moves would repeat a position.
    OnlyRepeats(Side),
    Resigned(Side),
    Drawn,
}

impl GameEnd {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::OnBoard(ending) => Some(ending.winner()),
            Self::OnlyRepeats(loser) | Self::Resigned(loser) => Some(loser.other()),
            Self::Drawn => None,
        }
    }

    pub fn result(self) -> GameResult {
        self.winner().map_or(GameResult::Drawn, GameResult::Won)
    }
}

impl Game {
    /// The position, with the history that counts under the ban on repeats.
    pub fn situation(&self) -> Situation {
        self.situation_at(self.moves().len())
    }

    /// The same after the first `ply` remembered moves.
    pub fn situation_at(&self, ply: usize) -> Situation {
        let earlier = &self.earlier[..ply.min(self.earlier.len())];
        match self.snapshot().repeats {
            Repeats::Allowed => self.position_at(ply).into(),
            Repeats::Banned => Situation::banning(self.position_at(ply), earlier),
        }
    }

    /// The moves that may be played now.
    pub fn allowed_moves(&self) -> MoveList {
        if self.agreed_result.is_some() { MoveList::new() } else { self.situation().moves() }
    }

    pub fn end(&self) -> Option<GameEnd> {
        match (self.position().ending(), self.agreed_result) {
            (Some(ending), _) => Some(GameEnd::OnBoard(ending)),
            (_, Some(GameResult::Drawn)) => Some(GameEnd::Drawn),
            (_, Some(GameResult::Won(winner))) => Some(GameEnd::Resigned(winner.other())),
            _ => self.situation().winner().map(|winner| GameEnd::OnlyRepeats(winner.other())),
        }
    }

    pub fn awaits_computer(&self) -> bool {
        self.snapshot().is_computer(self.position().turn()) && self.end().is_none()
    }

    pub fn agreed_result(&self) -> Option<GameResult> {
        self.agreed_result
    }

    /// A game that is already over stays as it ended.
    #[must_use]
    pub fn ended_by(mut self, result: Option<GameResult>) -> Self {
        if result.is_some() && self.end().is_none() {
            (self.agreed_result, self.is_draw_proposed) = (result, false);
        }
        self
    }

    pub fn is_draw_proposed(&self) -> bool {
        self.is_draw_proposed
    }

    /// Only two people in a running game have anyone to propose a draw to.
    #[must_use]
    pub fn proposing_draw(mut self, is_proposed: bool) -> Self {
        self.is_draw_proposed =
            is_proposed && self.snapshot().player == Player::Both && self.end().is_none();
        self
    }
}
