//! The outcome of a sliding position, in a byte.

use crate::rules::{Outcome, Side, Value};

/// The plies left in a sliding position. Whoever is to move at the end has lost, so an odd
/// number is a win for the mover and an even one a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solution) struct Distance(pub(in crate::solution) u8);

impl Distance {
    pub(in crate::solution) const ENDLESS: Self = Self(u8::MAX);

    /// Of the position whose moves lead to `children`: the shortest win, else a draw, else the
    /// longest defence.
    pub(in crate::solution) fn before(children: &[Self]) -> Self {
        let plies = children.iter().map(|child| child.0);
        let best = plies.clone().filter(|plies| plies % 2 == 0).min().or(plies.max());
        Self(best.map_or(0, |plies| plies.saturating_add(1)))
    }

    pub(in crate::solution) fn outcome(self, mover: Side) -> Outcome {
        if self == Self::ENDLESS {
            return Outcome { value: Value::Draw, plies: None };
        }
        let winner = if self.0 % 2 == 1 { mover } else { mover.other() };
        Outcome { value: Value::Win(winner), plies: Some(self.0.into()) }
    }
}
