//! Which points the board's lines join. Everything else derives its geometry from here.

use super::{Point, PointSet};

/// One of the eight ways along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// What a step adds to a point's index.
    offset: i8,
    /// The points from which a line leads this way, and those to which it leads.
    starts: u32,
    ends: u32,
}

impl Direction {
    /// The last four are the reverses of the first four.
    pub const ALL: [Self; 8] = [
        Self::new(1, 0),
        Self::new(0, 1),
        Self::new(1, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(-1, -1),
        Self::new(1, -1),
    ];

    const fn new(right: i8, down: i8) -> Self {
        let offset = down * 5 + right;
        let (mut starts, mut ends) = (0, 0);
        let mut index = 0;
        while index < 25 {
            let (column, row) = (index % 5, index / 5);
            let on_board = matches!((column + right, row + down), (0..5, 0..5));
            let diagonal = right != 0 && down != 0;
            if on_board && (!diagonal || (column + row) % 2 == 0) {
                starts |= 1 << index;
                ends |= 1 << (index + offset);
            }
            index += 1;
        }
        Self { offset, starts, ends }
    }

    #[inline(always)]
    pub const fn reversed(self) -> Self {
        Self { offset: -self.offset, starts: self.ends, ends: self.starts }
    }

    /// Moves every point one step this way, losing those that have no such line.
    #[inline(always)]
    pub const fn shift(self, points: PointSet) -> PointSet {
        let movable = points.bits() & self.starts;
        PointSet::from_bits(movable.rotate_left(self.offset as u32 % 32))
    }
}

/// For each point, where one step leads and where two steps in a straight line lead.
static REACH: [(PointSet, PointSet); Point::COUNT] = {
    let mut table = [(PointSet::EMPTY, PointSet::EMPTY); Point::COUNT];
    let mut index = 0;
    while index < Point::COUNT {
        let (mut near, mut far) = (0, 0);
        let mut way = 0;
        while way < Direction::ALL.len() {
            let step = Direction::ALL[way].shift(PointSet::from_bits(1 << index));
            near |= step.bits();
            far |= Direction::ALL[way].shift(step).bits();
            way += 1;
        }
        table[index] = (PointSet::from_bits(near), PointSet::from_bits(far));
        index += 1;
    }
    table
};

impl Point {
    #[inline]
    pub fn neighbours(self) -> PointSet {
        REACH[self.index()].0
    }

    /// The points two steps away along one straight line.
    #[inline]
    pub fn landings(self) -> PointSet {
        REACH[self.index()].1
    }

    /// The point passed over on the way to one of [`Self::landings`].
    #[inline]
    pub fn halfway_to(self, landing: Point) -> Point {
        Point(self.0.midpoint(landing.0))
    }
}

impl PointSet {
    /// Every point one step from any of these.
    #[inline]
    pub fn neighbours(self) -> PointSet {
        Direction::ALL.iter().fold(PointSet::EMPTY, |found, way| found | way.shift(self))
    }
}
