//! The positions that share their counts of goats, and what a file can hold about them.

use super::classes::SLOTS;
use super::subsets;
use crate::rules::{GOATS, Position, Side, Value};

/// The most goats that can have been taken in a game that is still running.
pub(in crate::solution) const MOST_TAKEN: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Layer {
    pub taken: u8,
    pub in_hand: u8,
}

impl Layer {
    #[inline]
    pub(in crate::solution) fn of(position: Position) -> Self {
        Self { taken: position.taken(), in_hand: position.in_hand() }
    }

    pub(in crate::solution) fn is_possible(self) -> bool {
        self.taken <= MOST_TAKEN && self.in_hand <= GOATS - self.taken
    }

    pub(in crate::solution) fn on_board(self) -> u8 {
        GOATS - self.taken - self.in_hand
    }

    /// How many goat sets each class has.
    pub(in crate::solution) fn sets(self) -> usize {
        subsets::count(self.on_board().into(), SLOTS)
    }

    pub(in crate::solution) fn indices(self) -> impl Iterator<Item = u32> {
        subsets::of_size(self.on_board().into(), SLOTS)
    }
}

/// What the tigers may be playing for. Two yes-or-no answers, one for each, make a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::solution) enum TigerAim {
    Win,
    /// To win or draw.
    Survive,
}

impl TigerAim {
    pub(in crate::solution) const BOTH: [Self; 2] = [Self::Win, Self::Survive];

    pub(in crate::solution) fn is_met_by(self, value: Value) -> bool {
        match self {
            Self::Win => value == Value::Win(Side::Tiger),
            Self::Survive => value != Value::Win(Side::Goat),
        }
    }
}

/// What a section of the file tells of each of a layer's positions with tigers to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::solution) struct SectionKey {
    pub(in crate::solution) layer: Layer,
    pub(in crate::solution) kind: SectionKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::solution) enum SectionKind {
    /// Whether the tigers can reach this aim.
    Reach(TigerAim),
    /// The plies to the end, with no goat in hand.
    Distance,
}
