//! Walks through a block, gathering for each bit the clues that predict it.
//!
//! Most clues count the bit's neighbours that have been seen already. A neighbour says most where
//! the tigers succeed there with no more captures open than here, or fail there with no fewer.

use super::Block;
use super::grid::{COLUMNS, GRID, ROWS, STACK, TRAIL_STEP, stack};
use crate::solution::plane::WORD_SLOTS;

pub(super) const CLUES: usize = 7;

/// Each clue picks one weight from a table of its own. These are the tables' ends.
const ALONG_ROW: usize = 256;
const ALONG_COLUMN: usize = ALONG_ROW + 256;
const IN_ROW: usize = ALONG_COLUMN + COLUMNS * 10;
const IN_COLUMN: usize = IN_ROW + ROWS * 12;
const DIAGONAL: usize = IN_COLUMN + 28 * 28;
const ACROSS: usize = DIAGONAL + 7 * 4 * 19;
pub(super) const WEIGHTS: usize = (ACROSS + 33).next_power_of_two();

/// The latest cells of a row or column. Bit `n` of a cell is set in `met` if the tigers reach their
/// aim there with at most `n` captures open, and in `missed` if they fail with at least `n`.
#[derive(Clone, Copy, Default)]
struct Trail {
    met: u64,
    missed: u64,
}

impl Trail {
    const MOST_JUMPS: usize = TRAIL_STEP - 1;

    #[inline(always)]
    fn telling(self, neighbours: u64, jumps: usize) -> usize {
        count(self.met >> jumps & neighbours) * 16 + count(self.missed >> jumps & neighbours)
    }

    #[inline(always)]
    fn all_met(self, neighbours: u64) -> usize {
        count(self.met >> Self::MOST_JUMPS & neighbours)
    }

    #[inline(always)]
    fn push(&mut self, bit: bool, jumps: usize) {
        let (met, missed) = if bit { (16 - (1 << jumps), 0) } else { (0, (2 << jumps) - 1) };
        *self =
            Self { met: self.met << TRAIL_STEP | met, missed: self.missed << TRAIL_STEP | missed };
    }
}

/// Gives `learn` the clues and the place, as row and column, of each bit in the block's first
/// `rows` rows. It answers with the bit.
#[inline(always)]
pub(super) fn walk(
    block: Block,
    rows: usize,
    mut learn: impl FnMut([usize; CLUES], usize, usize) -> bool,
) {
    let grid = &*GRID;
    let open_in_block = block.jumps.by_rest(block.start);
    let mut column_trails = [Trail::default(); COLUMNS];
    let mut seen = [0; 256];
    for (number, row) in grid.rows.iter().enumerate().take(rows) {
        let Some(goats) = block.goats_in_word(number) else { continue };
        let open_in_row = open_in_block & block.jumps.by_row[number];
        let (nearest, emptier) = (stack(row.nearest, &seen), stack(row.emptier, &seen));
        let across = DIAGONAL + (goats * 4 + count(number as u64).min(STACK)) * 19;

        let (mut row_trail, mut bits) = (Trail::default(), 0);
        for (cell, column) in grid.columns[goats].iter().enumerate() {
            let set = usize::from(column.set) % (1 << WORD_SLOTS);
            let open = count((open_in_row & block.jumps.by_column[set]).into());
            let jumps = open.min(Trail::MOST_JUMPS);
            let column_trail = &mut column_trails[set];
            let diagonal = IN_COLUMN + count(column.diagonal & row.nearest_cells) * 28;
            let clues = [
                row_trail.telling(column.trail, jumps),
                ALONG_ROW + column_trail.telling(row.trail, jumps),
                ALONG_COLUMN + set * 10 + row_trail.all_met(column.trail),
                IN_ROW + number * 12 + column_trail.all_met(row.trail),
                diagonal + count(nearest & column.diagonal),
                across + count(emptier & column.fuller),
                ACROSS + open,
            ];
            let bit = learn(clues, number, set);
            row_trail.push(bit, jumps);
            column_trail.push(bit, jumps);
            bits |= u32::from(bit) << cell;
        }
        seen[number] = bits;
    }
}

#[inline(always)]
fn count(bits: u64) -> usize {
    bits.count_ones() as usize
}
