//! Rounds. A goat's move and the tigers' answer are one.

use std::fmt;

use super::{GOATS, Position, Side};

/// Counts from 1, and stays at [`Round::LAST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Round(u16);

impl Round {
    pub const LAST: Self = Self(9999);

    /// While goats are in hand, this is the only round that fits.
    pub fn earliest(position: Position) -> Self {
        Self(u16::from(GOATS - position.in_hand()) + u16::from(position.turn() == Side::Goat))
    }

    /// The round nearest to `number` that `position` can be in.
    pub fn nearest(number: u16, position: Position) -> Self {
        let earliest = Self::earliest(position);
        if position.in_hand() > 0 { earliest } else { Self(number).clamp(earliest, Self::LAST) }
    }

    pub const fn number(self) -> u16 {
        self.0
    }

    /// The round `plies` moves on, where `mover` makes the first of them.
    pub fn after(self, mover: Side, plies: usize) -> Self {
        let rounds = (plies + usize::from(mover == Side::Tiger)) / 2;
        u16::try_from(usize::from(self.0) + rounds).map_or(Self::LAST, Self).min(Self::LAST)
    }

    /// The round of `earlier`, a position `plies` moves back.
    pub fn before(self, earlier: Position, plies: usize) -> Self {
        let rounds = Self(0).after(earlier.turn(), plies);
        Self::nearest(self.0.saturating_sub(rounds.0), earlier)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
