//! A game as the notations see it: where it starts, and its moves.

use crate::rules::{GOATS, Move, Position, Side};

const LAST_ROUND: u16 = 9999;

/// A position alone is a record with no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) start: Position,
    /// The round that `start` is in.
    pub(crate) round: u16,
    pub(crate) moves: Vec<Move>,
}

impl Record {
    /// The notations count the goats' moves rather than rounds. While goats are in hand the
    /// position tells that count, and afterwards it is at least twenty.
    pub(super) fn after_goat_moves(start: Position, goat_moves: u16) -> Self {
        let placed = u16::from(GOATS - start.in_hand());
        let goat_moves = if start.in_hand() > 0 { placed } else { goat_moves.max(placed) };
        let round = goat_moves.saturating_add(u16::from(start.turn() == Side::Goat));
        Self { start, round: round.min(LAST_ROUND), moves: Vec::new() }
    }

    /// The position after the last move.
    pub(crate) fn end(&self) -> Position {
        self.moves.iter().fold(self.start, |position, &next| position.play(next))
    }

    /// The round after the first `plies` moves.
    pub(super) fn round_after(&self, plies: usize) -> u16 {
        let rounds = (plies + usize::from(self.start.turn() == Side::Tiger)) / 2;
        u16::try_from(usize::from(self.round) + rounds).unwrap_or(LAST_ROUND).min(LAST_ROUND)
    }

    /// How often the goats have moved by the end, counted from the first round.
    pub(super) fn goat_moves(&self) -> u16 {
        let to_come = u16::from(self.end().turn() == Side::Goat);
        self.round_after(self.moves.len()).saturating_sub(to_come)
    }
}
