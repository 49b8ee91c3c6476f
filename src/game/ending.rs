//! How a game ends: on the board, under the ban on repeats, or by the players' word.

use super::{Game, Player};
use crate::rules::{Ending, GameResult, MoveList, Position, Repeats, Side};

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
    /// The positions that no move may bring back. None can come back while goats are in hand.
    pub(super) fn banned(&self) -> &[Position] {
        if self.snapshot().repeats == Repeats::Banned { &self.earlier } else { &[] }
    }

    /// The moves that may be played now.
    pub fn allowed_moves(&self) -> MoveList {
        let position = self.position();
        let mut moves = position.moves();
        moves.retain(|legal| {
            self.agreed_result.is_none() && !self.banned().contains(&position.play(*legal))
        });
        moves
    }

    pub fn end(&self) -> Option<GameEnd> {
        match (self.position().ending(), self.agreed_result) {
            (Some(ending), _) => Some(GameEnd::OnBoard(ending)),
            (_, Some(GameResult::Drawn)) => Some(GameEnd::Drawn),
            (_, Some(GameResult::Won(winner))) => Some(GameEnd::Resigned(winner.other())),
            _ if self.banned().is_empty() || !self.allowed_moves().is_empty() => None,
            _ => Some(GameEnd::OnlyRepeats(self.position().turn())),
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
