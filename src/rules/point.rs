//! The 25 points, and sets of them as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Sub};

/// A point, numbered row by row from a1 at the top left (0) to e5 (24).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(super) u8);

impl Point {
    pub const COUNT: usize = 25;

    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Columns and rows count from 0.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 5 && row < 5 { Some(Self(row * 5 + column)) } else { None }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> u8 {
        self.0 % 5
    }

    pub const fn row(self) -> u8 {
        self.0 / 5
    }
}

/// A set of points: bit `n` is the point with index `n`. It iterates in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PointSet(u32);

impl PointSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Point::COUNT) - 1);
    pub const CORNERS: Self = Self(1 | 1 << 4 | 1 << 20 | 1 << 24);

    /// Bits beyond the board are ignored.
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub const fn of(point: Point) -> Self {
        Self(1 << point.0)
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    pub const fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        if self.is_empty() {
            return None;
        }
        let first = Point(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |set, point| set | Self::of(point))
    }
}

impl BitAnd for PointSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PointSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for PointSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXor for PointSet {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for PointSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for PointSet {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}
