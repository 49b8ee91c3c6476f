//! A move as someone asks for it, and a move that the rules have allowed.

use super::Point;

/// A move that has been read but not yet checked against a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    /// `None` is the hand.
    pub(crate) from: Option<Point>,
    pub(crate) to: Point,
}

/// A move that is legal in the position that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Move {
    Drop { to: Point },
    Step { from: Point, to: Point },
    Jump { from: Point, to: Point },
}

impl Move {
    /// `None` is the hand.
    #[inline]
    pub(crate) fn from(self) -> Option<Point> {
        match self {
            Self::Drop { .. } => None,
            Self::Step { from, .. } | Self::Jump { from, .. } => Some(from),
        }
    }

    #[inline]
    pub(crate) fn to(self) -> Point {
        let (Self::Drop { to } | Self::Step { to, .. } | Self::Jump { to, .. }) = self;
        to
    }

    #[inline]
    pub(crate) fn captured(self) -> Option<Point> {
        match self {
            Self::Jump { from, to } => Some(from.halfway_to(to)),
            Self::Drop { .. } | Self::Step { .. } => None,
        }
    }
}
