//! A block seen as a grid, and which of its cells are alike.
//!
//! A goat set's lowest six slots give its column, and the next seven its row. Two sets are
//! *neighbours* where moving one goat turns one into the other.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::solution::index::classes::SLOTS;
use crate::solution::index::plane::{WITH_GOATS, WORD_SLOTS};
use crate::solution::index::subsets::{self, members};

pub(super) const ROW_SLOTS: usize = 7;
pub(super) const ROWS: usize = 1 << ROW_SLOTS;
pub(super) const COLUMNS: usize = 1 << WORD_SLOTS;

/// The goat sets of one block differ only in this many of the lowest slots.
pub(in crate::solution) const BLOCK_SLOTS: usize = WORD_SLOTS + ROW_SLOTS;
pub(in crate::solution) const BLOCKS: usize = 1 << (SLOTS - BLOCK_SLOTS);

/// A byte for each cell of a row, rounded up to a whole vector. A row has cells only in the
/// columns that bring its goats to the block's number, so at most 20.
pub(super) type Lanes = [u8; 32];

/// A row's latest cells are kept in a word, with this many bits for each.
pub(super) const RECENT_CELL_BITS: usize = 4;

/// Keeps apart, as far as a byte allows, the diagonal clues of columns with more earlier neighbours.
const DIAGONAL_STEP: u8 = 25;

pub(super) struct Column {
    /// What a success here adds to the counts of other cells: 16 in the lane of each later
    /// neighbour, and 1 in that of each column with one goat fewer.
    pub(super) tally: Lanes,
    /// Its earlier neighbours among the row's latest cells.
    pub(super) recent_neighbours: u64,
    /// Its place in a plane's word, as one bit.
    pub(super) bit: u64,
}

/// The columns that have the same number of goats.
pub(super) struct Columns {
    pub(super) each: Vec<Column>,
    pub(super) every_cell: u32,
    /// [`DIAGONAL_STEP`] for each of a column's earlier neighbours.
    pub(super) diagonal_base: Lanes,
    /// The sum of their tallies.
    pub(super) tally: Lanes,
}

pub(super) struct GridRow {
    /// Its earlier neighbours, the latest first.
    pub(super) neighbours: ArrayVec<u8, 12>,
    /// Itself without one goat.
    pub(super) emptier: ArrayVec<u8, ROW_SLOTS>,
    /// The same two as sets.
    pub(super) neighbour_set: u128,
    pub(super) emptier_set: u128,
}

pub(super) struct Grid {
    pub(super) columns: [Columns; WORD_SLOTS + 1],
    pub(super) rows: [GridRow; ROWS],
    /// Each column's place among those with as many goats.
    pub(super) cells: [u8; COLUMNS],
    /// For each number of goats, the bits of a block's words that are cells.
    pub(super) in_plane: [[u64; ROWS]; WORD_SLOTS + ROW_SLOTS + 1],
    /// For each number of goats, even one too many, how many cells come before each row.
    pub(super) row_starts: [[u16; ROWS + 1]; BLOCK_SLOTS + 2],
}

pub(super) static GRID: LazyLock<Grid> = LazyLock::new(|| Grid {
    columns: std::array::from_fn(columns),
    rows: std::array::from_fn(|set| row(set as u32)),
    cells: std::array::from_fn(|set| subsets::rank(set as u32) as u8),
    in_plane: std::array::from_fn(|goats| {
        let cells = |row: usize| WITH_GOATS.get(goats.wrapping_sub(row.count_ones() as usize));
        std::array::from_fn(|row| *cells(row).unwrap_or(&0))
    }),
    row_starts: std::array::from_fn(|goats| {
        let mut starts = [0; _];
        for row in 0..ROWS {
            let in_word = goats.checked_sub(row.count_ones() as usize);
            starts[row + 1] =
                starts[row] + in_word.map_or(0, |it| subsets::count(it, WORD_SLOTS)) as u16;
        }
        starts
    }),
});

fn columns(goats: usize) -> Columns {
    let sets = || subsets::of_size(goats, WORD_SLOTS);
    let mut diagonal_base = Lanes::default();
    for (count, set) in diagonal_base.iter_mut().zip(sets()) {
        *count = neighbours(set, 0..set).count() as u8 * DIAGONAL_STEP;
    }
    let each: Vec<_> = sets().map(column).collect();
    let tally = std::array::from_fn(|lane| each.iter().map(|column| column.tally[lane]).sum());
    Columns { every_cell: (1 << each.len()) - 1, each, diagonal_base, tally }
}

fn column(set: u32) -> Column {
    let mut tally = Lanes::default();
    for later in neighbours(set, set..COLUMNS as u32) {
        tally[subsets::rank(later)] += 16;
    }
    for slot in members(set) {
        tally[subsets::rank(set ^ 1 << slot)] += 1;
    }
    let cells_back = |earlier| subsets::rank(set) - subsets::rank(earlier) - 1;
    let mark = |earlier| 1_u64.checked_shl((cells_back(earlier) * RECENT_CELL_BITS) as u32);
    Column {
        tally,
        recent_neighbours: neighbours(set, 0..set).filter_map(mark).sum(),
        bit: 1 << set,
    }
}

fn row(set: u32) -> GridRow {
    let neighbours: ArrayVec<_, _> = neighbours(set, (0..set).rev()).map(|row| row as u8).collect();
    let emptier: ArrayVec<_, _> = members(set).map(|slot| (set ^ 1 << slot) as u8).collect();
    let as_set = |rows: &[u8]| rows.iter().map(|row| 1 << row).sum();
    GridRow {
        neighbour_set: as_set(&neighbours),
        emptier_set: as_set(&emptier),
        neighbours,
        emptier,
    }
}

fn neighbours(set: u32, among: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    among.filter(move |other| (other & !set).count_ones() == 1 && (set & !other).count_ones() == 1)
}
