//! Why a move is bad.

use super::tactic::Tactic;
use crate::rules::{Move, Point, PointSet};
use crate::study::tactics::Idea;

/// Each states a fact of the two lines. A `jump` is the capture that punishes the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The goat just played stands by a tiger with nothing behind it.
    Unbacked {
        jump: Move,
    },
    /// The goat just played was the one behind another.
    Uncovered {
        jump: Move,
    },
    /// The same capture was threatened before the move.
    IgnoredThreat {
        jump: Move,
    },
    Allows(Tactic),
    /// The tigers capture on two turns running.
    TwoGoats {
        jumps: [Move; 2],
    },
    /// The better line traps every tiger in so many of the goats' moves.
    MissedTrap {
        moves: usize,
    },
    /// This tiger was trapped before the move, and is not after it.
    Freed {
        tiger: Point,
    },
    /// The better line traps a tiger here, and this line traps fewer.
    Escapes {
        tiger: Point,
    },
    /// The better line has these points sealed off, and this line has fewer.
    Unsealed {
        points: PointSet,
    },
    /// The goat just played can be jumped once a tiger comes. It falls, or the better move leaves fewer so.
    Exposed {
        goat: Point,
    },
    /// The tigers get so many `moves`, where the better line leaves them fewer.
    GivesRoom {
        moves: u8,
        instead: u8,
    },

    /// After the tigers' answer the goats have so many safe `moves`, and more in the better line.
    FewSafeMoves {
        moves: usize,
        instead: usize,
    },

    /// The better line wins a goat so.
    Misses(Tactic),
    /// Taking this goat leaves the tigers worse off.
    Bait {
        goat: Point,
    },
    /// The tiger just played is trapped where it went.
    Pocket {
        tiger: Point,
    },
    /// Some other tiger is trapped here.
    ShutIn {
        tiger: Point,
    },
    /// The line traps every tiger in so many of the goats' moves.
    AllTrapped {
        moves: usize,
    },
    Sealed {
        points: PointSet,
    },
    /// The tigers are left with so many `moves`, where the better line keeps more.
    Cramped {
        moves: u8,
        instead: u8,
    },

    /// The goats have so many safe `moves`, and fewer after the better move.
    NoPressure {
        moves: usize,
        instead: usize,
    },

    /// The better move holds this point, and here the other side takes it.
    Concedes {
        point: Point,
    },
    /// No simple idea tells the two lines apart.
    Deep,
}

impl Reason {
    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::Unbacked { .. } | Self::Uncovered { .. } | Self::Exposed { .. } => {
                Some(Idea::LooseGoat)
            }
            Self::IgnoredThreat { .. } | Self::TwoGoats { .. } => Some(Idea::Threat),
            Self::Allows(tactic) | Self::Misses(tactic) => tactic.idea(),
            Self::MissedTrap { .. } | Self::AllTrapped { .. } => Some(Idea::Trap),
            Self::Freed { .. } | Self::Escapes { .. } => Some(Idea::Pocket),
            Self::Pocket { .. } | Self::ShutIn { .. } => Some(Idea::Pocket),
            Self::Unsealed { .. } | Self::Sealed { .. } => Some(Idea::SealedSpace),
            Self::GivesRoom { .. } | Self::Cramped { .. } => Some(Idea::Room),
            Self::FewSafeMoves { .. } | Self::NoPressure { .. } => Some(Idea::NoSafeMove),
            Self::Concedes { .. } => Some(Idea::Room),
            Self::Bait { .. } => Some(Idea::Sacrifice),
            Self::Deep => None,
        }
    }
}
