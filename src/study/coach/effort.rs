//! How much work the judge gives a move. The middle of a long game gets little, which bounds a review.

use crate::game::Game;

/// In plies.
pub(super) const LONG_GAME: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effort {
    /// For the search, where the solution cannot value the moves.
    pub(super) nodes: u32,
    /// The positions that the search for one aim may visit.
    pub(super) proof: u32,
}

impl Effort {
    pub(super) const FULL: Self = Self { nodes: 24_000, proof: 60_000 };

    /// It goes by the ply and the game's length alone, so that a review and its steps agree.
    pub(super) fn at(game: &Game, ply: usize) -> Self {
        // The first 60 moves of a very long game are most of its cost.
        let is_long = game.moves().len() > 2 * LONG_GAME;
        match ply {
            ..60 if !is_long => Self::FULL,
            ..60 => Self { nodes: 8_000, proof: 15_000 },
            _ if game.moves().len() <= ply + 40 || (ply < LONG_GAME && !is_long) => {
                Self { nodes: 5_000, proof: 15_000 }
            }
            _ => Self { nodes: 1_000, proof: 1_000 },
        }
    }
}
