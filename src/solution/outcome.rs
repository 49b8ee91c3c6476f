//! An outcome as the solver holds it: two aims, and a distance.

use crate::rules::{Outcome, Side, Value};

/// What the tigers may be playing for. Two yes-or-no answers, one for each, make a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aim {
    Win,
    /// To win or draw.
    Survive,
}

impl Aim {
    pub(super) const BOTH: [Self; 2] = [Self::Win, Self::Survive];

    pub(super) fn is_met_by(self, value: Value) -> bool {
        match self {
            Self::Win => value == Value::Win(Side::Tiger),
            Self::Survive => value != Value::Win(Side::Goat),
        }
    }
}

/// The plies left in a sliding position. Whoever is to move at the end has lost, so an odd
/// number is a win for the mover and an even one a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Distance(pub(super) u8);

impl Distance {
    pub(super) const ENDLESS: Self = Self(u8::MAX);

    /// Of the position whose moves lead to `children`: the shortest win, else a draw, else the
    /// longest defence.
    pub(super) fn before(children: &[Self]) -> Self {
        let plies = children.iter().map(|child| child.0);
        let best = plies.clone().filter(|plies| plies % 2 == 0).min().or(plies.max());
        Self(best.map_or(0, |plies| plies.saturating_add(1)))
    }

    pub(super) fn outcome(self, mover: Side) -> Outcome {
        if self == Self::ENDLESS {
            return Outcome { value: Value::Draw, plies: None };
        }
        let winner = if self.0 % 2 == 1 { mover } else { mover.other() };
        Outcome { value: Value::Win(winner), plies: Some(self.0.into()) }
    }
}
