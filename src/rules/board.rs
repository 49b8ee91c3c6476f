//! The pieces on the 25 points.

use super::{Move, Point, PointSet, Side};

/// Any number of pieces, at most one a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) tigers: PointSet,
    pub(super) goats: PointSet,
}

impl Board {
    pub const START: Self = Self { tigers: PointSet::CORNERS, goats: PointSet::EMPTY };

    /// A point that is in both sets holds a tiger.
    #[inline]
    pub fn new(tigers: PointSet, goats: PointSet) -> Self {
        Self { tigers, goats: goats - tigers }
    }

    pub const fn tigers(self) -> PointSet {
        self.tigers
    }

    pub const fn goats(self) -> PointSet {
        self.goats
    }

    pub fn piece_at(self, point: Point) -> Option<Side> {
        if self.tigers.contains(point) {
            Some(Side::Tiger)
        } else {
            self.goats.contains(point).then_some(Side::Goat)
        }
    }

    #[must_use]
    pub fn with(self, point: Point, piece: Option<Side>) -> Self {
        let here = PointSet::of(point);
        match piece {
            Some(Side::Tiger) => Self::new(self.tigers | here, self.goats),
            Some(Side::Goat) => Self::new(self.tigers - here, self.goats | here),
            None => Self::new(self.tigers - here, self.goats - here),
        }
    }

    /// Flips every point that the move touches, which both makes it and takes it back.
    #[inline]
    pub(super) fn toggled(self, change: Move, mover: Side) -> Self {
        let set = |point: Option<Point>| point.map_or(PointSet::EMPTY, PointSet::of);
        let path = set(change.from()) ^ PointSet::of(change.to());
        match mover {
            Side::Goat => Self { goats: self.goats ^ path, ..self },
            Side::Tiger => {
                Self { tigers: self.tigers ^ path, goats: self.goats ^ set(change.captured()) }
            }
        }
    }
}
