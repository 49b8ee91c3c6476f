//! Pieces as someone has set them out, and the checks that make them a position.

use super::{GOATS, Move, Point, PointSet, Position, Rules, Side, TIGERS};

/// Any number of pieces, at most one a point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Board {
    pub(super) tigers: PointSet,
    pub(super) goats: PointSet,
}

impl Board {
    pub(crate) const START: Self = Self { tigers: PointSet::CORNERS, goats: PointSet::EMPTY };

    /// A point that is in both sets holds a tiger.
    #[inline]
    pub(crate) fn new(tigers: PointSet, goats: PointSet) -> Self {
        Self { tigers, goats: goats - tigers }
    }

    pub(crate) const fn tigers(self) -> PointSet {
        self.tigers
    }

    pub(crate) const fn goats(self) -> PointSet {
        self.goats
    }

    pub(crate) fn piece_at(self, point: Point) -> Option<Side> {
        if self.tigers.contains(point) {
            Some(Side::Tiger)
        } else {
            self.goats.contains(point).then_some(Side::Goat)
        }
    }

    #[must_use]
    pub(crate) fn with(self, point: Point, piece: Option<Side>) -> Self {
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

/// A position that has not been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) board: Board,
    pub(crate) taken: u8,
    pub(crate) turn: Side,
    pub(crate) rules: Rules,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Impossible {
    TigerCount { tigers: u8 },
    TooManyTaken { taken: u8, most: u8 },
    TooManyGoats { on_board: u8, taken: u8 },
    TigersMoveFirst,
}

impl Setup {
    /// Accepts any well-formed position, whether or not a game could reach it.
    #[inline]
    pub(crate) fn validate(self) -> Result<Position, Impossible> {
        let Self { board, taken, turn, rules } = self;
        let (tigers, on_board) = (board.tigers.len(), board.goats.len());
        if tigers != TIGERS {
            return Err(Impossible::TigerCount { tigers });
        }
        if taken > rules.captures_to_win() {
            return Err(Impossible::TooManyTaken { taken, most: rules.captures_to_win() });
        }
        let in_hand = GOATS
            .checked_sub(on_board + taken)
            .ok_or(Impossible::TooManyGoats { on_board, taken })?;
        if in_hand == GOATS && turn == Side::Tiger {
            return Err(Impossible::TigersMoveFirst);
        }
        Ok(Position { board, taken, in_hand, turn, rules })
    }
}

impl Position {
    pub(crate) fn setup(self) -> Setup {
        Setup { board: self.board, taken: self.taken, turn: self.turn, rules: self.rules }
    }
}
