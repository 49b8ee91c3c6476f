//! The ways in which the search is used: what it judges by, how far it looks, and what it likes.

use crate::engine::eval::score::Score;
use crate::engine::eval::{fitted, heuristic};
use crate::rules::Position;

const DEEPEST: u8 = 60;

#[derive(Clone, Copy)]
pub(in crate::engine) struct SearchSettings {
    /// The goats' score in a canonical position of an unfinished game.
    pub(super) evaluate: fn(Position) -> Score,
    pub(super) nodes: u32,
    pub(super) plies: u8,
    /// Whether unpromising moves are searched less deeply.
    pub(super) selective: bool,
    /// The most that a move gains by coming early in the list. It varies the games, and
    /// breaks the cycles that a player with no memory would fall into.
    pub(super) noise: Score,
}

impl SearchSettings {
    pub(in crate::engine) const BEGINNER: Self = Self { noise: 280, ..Self::LEARNER };
    pub(in crate::engine) const LEARNER: Self = Self { nodes: 2_000, plies: 2, ..Self::AMATEUR };
    pub(in crate::engine) const AMATEUR: Self =
        Self { nodes: 30_000, plies: 3, noise: 40, ..Self::REGULAR };

    pub(in crate::engine) const REGULAR: Self = Self {
        evaluate: heuristic::evaluate,
        nodes: 100_000,
        plies: 4,
        selective: false,
        noise: 3,
    };

    pub(in crate::engine) const TACTICIAN: Self =
        Self { evaluate: blend::<512>, nodes: 30_000, noise: 8, ..Self::REGULAR };
    pub(in crate::engine) const STRATEGIST: Self =
        Self { evaluate: blend::<128>, noise: 12, ..Self::TACTICIAN };
    pub(in crate::engine) const VETERAN: Self =
        Self { evaluate: blend::<64>, noise: 10, ..Self::study(4_000) };

    pub(in crate::engine) const EXPERT: Self = Self { noise: 200, ..Self::study(200_000) };

    /// Is given only moves that keep the value.
    pub(in crate::engine) const PERFECT: Self = Self { nodes: 250_000, ..Self::EXPERT };

    pub(in crate::engine) const fn study(nodes: u32) -> Self {
        Self { evaluate: fitted::evaluate, nodes, plies: DEEPEST, selective: true, noise: 0 }
    }
}

/// The rules of thumb, with some of the network's feel for a position: the less, the larger `DIVISOR`.
fn blend<const DIVISOR: Score>(position: Position) -> Score {
    heuristic::evaluate(position) + fitted::evaluate(position) / DIVISOR
}
