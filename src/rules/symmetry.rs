//! The eight ways to turn and mirror the board, all of which keep its lines.

use super::{Board, Point, PointSet, Position};

/// Bit 0 mirrors the columns, bit 1 the rows, and bit 2 then swaps rows with columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// The identity comes first.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub const fn point(self, point: Point) -> Point {
        let column = if self.0 & 1 == 0 { point.column() } else { 4 - point.column() };
        let row = if self.0 & 2 == 0 { point.row() } else { 4 - point.row() };
        Point(if self.0 & 4 == 0 { row * 5 + column } else { column * 5 + row })
    }

    #[inline]
    pub fn points(self, points: PointSet) -> PointSet {
        let mut bits = u64::from(points.bits());
        if self.0 & 1 != 0 {
            bits = mirror_columns(bits);
        }
        if self.0 & 2 != 0 {
            bits = mirror_rows(bits);
        }
        if self.0 & 4 != 0 {
            bits = transpose(bits);
        }
        PointSet::from_bits(bits as u32)
    }

    #[cfg(test)]
    pub fn position(self, position: Position) -> Position {
        let board = Board::new(self.points(position.tigers()), self.points(position.goats()));
        Position { board, ..position }
    }
}

// These work on two boards at once, one in each half of the word.

#[inline]
const fn mirror_columns(bits: u64) -> u64 {
    exchange(exchange(bits, 0x010_8421, 4), 0x021_0842, 2)
}

#[inline]
const fn mirror_rows(bits: u64) -> u64 {
    exchange(exchange(bits, 0x1f, 20), 0x3e0, 10)
}

#[inline]
const fn transpose(bits: u64) -> u64 {
    let bits = exchange(exchange(bits, 0x8_2082, 4), 0x4104, 8);
    exchange(exchange(bits, 0x208, 12), 0x10, 16)
}

/// Swaps the bits in `mask` with those `distance` places higher.
#[inline]
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & (mask | mask << 32);
    bits ^ differing ^ differing << distance
}

impl Position {
    /// The same position for all eight images of this one: the least of them.
    #[inline]
    pub fn canonical(self) -> Position {
        let least_mirrored = |bits: u64| {
            let mirrored = mirror_columns(bits);
            bits.min(mirrored).min(mirror_rows(bits)).min(mirror_rows(mirrored))
        };
        let both = u64::from(self.tigers().bits()) << 32 | u64::from(self.goats().bits());
        let least = least_mirrored(both).min(least_mirrored(transpose(both)));
        let [tigers, goats] = [least >> 32, least].map(|half| PointSet::from_bits(half as u32));
        Position { board: Board { tigers, goats }, ..self }
    }
}
