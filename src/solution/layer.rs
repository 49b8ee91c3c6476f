//! The positions that share their counts of goats, and what a file can hold about them.

use super::Aim;
use super::classes::SLOTS;
use super::subsets;
use crate::rules::{GOATS, Position};

/// The most goats that can have been taken in a game that is still running.
pub(super) const MOST_TAKEN: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Layer {
    pub(crate) taken: u8,
    pub(crate) in_hand: u8,
}

impl Layer {
    #[inline]
    pub(super) fn of(position: Position) -> Self {
        Self { taken: position.taken(), in_hand: position.in_hand() }
    }

    pub(super) fn is_possible(self) -> bool {
        self.taken <= MOST_TAKEN && self.in_hand <= GOATS - self.taken
    }

    pub(super) fn on_board(self) -> u8 {
        GOATS - self.taken - self.in_hand
    }

    /// How many goat sets each class has.
    pub(super) fn sets(self) -> usize {
        subsets::count(self.on_board().into(), SLOTS)
    }

    pub(super) fn indices(self) -> impl Iterator<Item = u32> {
        subsets::of_size(self.on_board().into(), SLOTS)
    }
}

/// One fact about each of a layer's positions with tigers to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SectionKey {
    pub(super) layer: Layer,
    pub(super) fact: SectionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum SectionKind {
    /// Whether the tigers can reach this aim.
    Reach(Aim),
    /// The plies to the end, with no goat in hand.
    Distance,
}
