//! A block seen as a grid, and which of its cells are alike.
//!
//! A goat set's lowest six slots give its column, and the next seven its row. Two sets are
//! *neighbours* where moving one goat turns one into the other.

use std::sync::LazyLock;

use crate::solution::plane::WORD_SLOTS;
use crate::solution::subsets::{self, members};

pub(super) const ROW_SLOTS: usize = 7;
pub(super) const ROWS: usize = 1 << ROW_SLOTS;
pub(super) const COLUMNS: usize = 1 << WORD_SLOTS;

/// A row has cells only in the columns that bring its goats to the block's number: at most 20.
const ROW_CELLS: usize = 20;
/// How many earlier rows are looked at side by side, which is as many as fit a word.
pub(super) const STACK: usize = 3;
/// A trail is a word that holds this many bits for each of the latest cells.
pub(super) const TRAIL_STEP: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) set: u8,
    /// Its earlier neighbours in the row's trail.
    pub(super) trail: u64,
    /// Its earlier neighbours in a stack of rows that have the same columns.
    pub(super) diagonal: u64,
    /// The columns with one goat more, in a stack of rows that have one goat fewer.
    pub(super) fuller: u64,
}

pub(super) struct Row {
    /// Its earlier neighbours in a column's trail.
    pub(super) trail: u64,
    /// Its latest earlier neighbours. `ROWS` stands for none.
    pub(super) nearest: [u8; STACK],
    /// The part of their stack that is not none.
    pub(super) nearest_cells: u64,
    /// Itself without one goat, for each of its lowest goats.
    pub(super) emptier: [u8; STACK],
}

pub(super) struct Grid {
    /// By their number of goats.
    pub(super) columns: [Vec<Column>; WORD_SLOTS + 1],
    pub(super) rows: [Row; ROWS],
}

pub(super) static GRID: LazyLock<Grid> = LazyLock::new(|| Grid {
    columns: std::array::from_fn(|goats| subsets::of_size(goats, WORD_SLOTS).map(column).collect()),
    rows: std::array::from_fn(|set| row(set as u32)),
});

/// Puts the cells of some rows side by side in one word.
#[inline(always)]
pub(super) fn stack(rows: [u8; STACK], cells: &[u32; 256]) -> u64 {
    rows.iter().fold(0, |stack, &row| stack << ROW_CELLS | u64::from(cells[usize::from(row)]))
}

fn column(set: u32) -> Column {
    let cell = |set| 1 << subsets::rank(set);
    let in_every_row = |cells| stack([0; STACK], &[cells; _]);
    let fuller = members(!set % COLUMNS as u32).map(|slot| cell(set | 1 << slot)).sum();
    Column {
        set: set as u8,
        trail: trail(set),
        diagonal: in_every_row(earlier_neighbours(set).map(cell).sum()),
        fuller: in_every_row(fuller),
    }
}

fn row(set: u32) -> Row {
    let first = |sets: &mut dyn Iterator<Item = u32>| {
        std::array::from_fn(|_| sets.next().unwrap_or(ROWS as u32) as u8)
    };
    let nearest = first(&mut earlier_neighbours(set));
    let mut whole_rows = [(1 << ROW_CELLS) - 1; _];
    whole_rows[ROWS] = 0;
    Row {
        trail: trail(set),
        nearest,
        nearest_cells: stack(nearest, &whole_rows),
        emptier: first(&mut members(set).map(|slot| set ^ 1 << slot)),
    }
}

/// The latest first.
fn earlier_neighbours(set: u32) -> impl Iterator<Item = u32> {
    let is_neighbour = move |other: &u32| {
        other.count_ones() == set.count_ones() && (other ^ set).count_ones() == 2
    };
    (0..set).rev().filter(is_neighbour)
}

fn trail(set: u32) -> u64 {
    let cells_back = |other| subsets::rank(set) - subsets::rank(other) - 1;
    let mark = |other| 1_u64.checked_shl((cells_back(other) * TRAIL_STEP) as u32);
    earlier_neighbours(set).filter_map(mark).sum()
}
