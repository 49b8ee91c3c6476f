//! A move as someone asks for it, and a move that the rules have allowed.

use super::Point;

/// A move that has been read but not yet checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Proposal {
    /// `None` is the hand.
    pub from: Option<Point>,
    pub to: Point,
}

/// A move that is legal in the position that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Drop { to: Point },
    Step { from: Point, to: Point },
    Jump { from: Point, to: Point },
}

impl Move {
    /// The move as a player would ask for it.
    pub fn proposal(self) -> Proposal {
        Proposal { from: self.from(), to: self.to() }
    }

    /// `None` is the hand.
    #[inline]
    pub fn from(self) -> Option<Point> {
        match self {
            Self::Drop { .. } => None,
            Self::Step { from, .. } | Self::Jump { from, .. } => Some(from),
        }
    }

    #[inline]
    pub fn to(self) -> Point {
        let (Self::Drop { to } | Self::Step { to, .. } | Self::Jump { to, .. }) = self;
        to
    }

    #[inline]
    pub fn captured(self) -> Option<Point> {
        match self {
            Self::Jump { from, to } => Some(from.halfway_to(to)),
            Self::Drop { .. } | Self::Step { .. } => None,
        }
    }
}
