//! A game as the notations see it: where it starts, its moves, and what was agreed.

use super::Annotations;
use crate::rules::{GameResult, Move, Position, Repeats, Round, Side};

/// A position alone is a record with no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub start: Position,
    /// The round that `start` is in.
    pub round: Round,
    pub moves: Vec<Move>,
    pub repeats: Repeats,
    /// A draw or a resignation after the last move. An ending on the board is not repeated here.
    pub result: Option<GameResult>,
    /// The players' names, and notes on the moves.
    pub annotations: Annotations,
}

impl Record {
    pub fn new(start: Position, round: Round) -> Self {
        let (moves, annotations) = Default::default();
        Self { start, round, moves, repeats: Repeats::Allowed, result: None, annotations }
    }

    /// The notations count the goats' moves rather than rounds.
    pub(super) fn after_goat_moves(start: Position, goat_moves: u16) -> Self {
        let round = goat_moves.saturating_add(u16::from(start.turn() == Side::Goat));
        Self::new(start, Round::nearest(round, start))
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &next| position.play(next))
    }

    /// From the start to the end.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start), |it| Some(it.play(*moves.next()?))).collect()
    }

    /// The round after the first `plies` moves.
    pub(super) fn round_after(&self, plies: usize) -> u16 {
        self.round.after(self.start.turn(), plies).number()
    }

    /// How often the goats have moved by the end, counted from the first round.
    pub(super) fn goat_moves(&self) -> u16 {
        let to_come = u16::from(self.end().turn() == Side::Goat);
        self.round_after(self.moves.len()).saturating_sub(to_come)
    }
}
