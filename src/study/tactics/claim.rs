//! What a side can set out to force within a few moves. `docs/coach.md` defines each aim.

use super::features::sealed_points;
use super::fortress::spare_step;
use crate::rules::{Position, Side, Situation};

/// Every aim but `Take` is the goats', and is met after a move of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// So many goats have been taken in the whole game, or the tigers have won.
    Take(u8),
    Win,
    /// The goats can step to and fro for ever, and never be touched.
    Fortress,
    /// So many tigers cannot move, with no goat lost on the way or left to be taken.
    Trap(u8),
    /// The same, with so many empty points out of the tigers' reach.
    Seal(u8),
}

/// The aim can be forced within so many of its side's moves, against every defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub aim: Aim,
    pub within: u8,
}

impl Aim {
    pub fn side(self) -> Side {
        if matches!(self, Self::Take(_)) { Side::Tiger } else { Side::Goat }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Take(_) => "take",
            Self::Win => "win",
            Self::Fortress => "fortress",
            Self::Trap(_) => "trap",
            Self::Seal(_) => "seal",
        }
    }

    pub fn count(self) -> u8 {
        match self {
            Self::Take(count) | Self::Trap(count) | Self::Seal(count) => count,
            Self::Win | Self::Fortress => 0,
        }
    }

    /// Whether the goats must get there without losing one of their number.
    pub(super) fn keeps_every_goat(self) -> bool {
        matches!(self, Self::Trap(_) | Self::Seal(_))
    }

    pub fn is_met(self, situation: &Situation) -> bool {
        let position = situation.position();
        let is_quiet = || position.turn() == Side::Tiger && position.threatened_goats().is_empty();
        match self {
            Self::Take(goats) => {
                position.taken() >= goats || situation.winner() == Some(Side::Tiger)
            }
            Self::Win => situation.winner() == Some(Side::Goat),
            Self::Fortress => {
                is_quiet() && (position.ending().is_some() || spare_step(position).is_some())
            }
            Self::Trap(tigers) => is_quiet() && position.trapped_tigers().len() >= tigers,
            Self::Seal(points) => is_quiet() && sealed_points(position).len() >= points,
        }
    }

    /// A quick test that spares a search. Under the ban a side can also win by repeats.
    pub(super) fn is_out_of_reach(self, position: Position, moves: u8, is_banned: bool) -> bool {
        match self {
            // While goats are in hand, the tigers cannot win by blocking them instead.
            Self::Take(goats) => {
                let enough = goats.min(position.rules().captures_to_win());
                position.taken() + moves < enough && position.in_hand() > moves
            }
            // The last move can fill only one of the points to which a tiger could step.
            Self::Win => {
                let steps = position.tigers().neighbours() & position.vacant();
                !is_banned && moves == 1 && position.turn() == Side::Goat && steps.len() > 1
            }
            Self::Fortress => position.in_hand() > moves,
            Self::Trap(_) | Self::Seal(_) => false,
        }
    }
}
