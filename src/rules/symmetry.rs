//! The eight ways to turn and mirror the board, all of which keep its lines.

use super::{Board, Point, PointSet, Position};

/// Bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps rows with columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    /// The identity comes first.
    pub(crate) const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(crate) const fn point(self, point: Point) -> Point {
        let column = if self.0 & 1 == 0 { point.column() } else { 4 - point.column() };
        let row = if self.0 & 2 == 0 { point.row() } else { 4 - point.row() };
        Point(if self.0 & 4 == 0 { row * 5 + column } else { column * 5 + row })
    }

    #[inline]
    pub(crate) fn points(self, points: PointSet) -> PointSet {
        let mut bits = points.bits();
        if self.0 & 1 != 0 {
            bits = exchange(exchange(bits, 0x010_8421, 4), 0x021_0842, 2);
        }
        if self.0 & 2 != 0 {
            bits = exchange(exchange(bits, 0x1f, 20), 0x3e0, 10);
        }
        if self.0 & 4 != 0 {
            bits = exchange(exchange(bits, 0x8_2082, 4), 0x4104, 8);
            bits = exchange(exchange(bits, 0x208, 12), 0x10, 16);
        }
        PointSet::from_bits(bits)
    }

    #[inline]
    pub(crate) fn position(self, position: Position) -> Position {
        let board = Board::new(self.points(position.tigers()), self.points(position.goats()));
        Position { board, ..position }
    }
}

/// Swaps the bits in `mask` with those `distance` places higher.
#[inline]
const fn exchange(bits: u32, mask: u32, distance: u32) -> u32 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

impl Position {
    /// The same position for all eight images of this one.
    #[inline]
    pub(crate) fn canonical(self) -> Position {
        Symmetry::ALL.iter().fold(self, |least, symmetry| least.min(symmetry.position(self)))
    }
}
