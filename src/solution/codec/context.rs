//! Walks through a block, asking for each bit in turn with the clues that predict it.
//!
//! Most clues count the bit's neighbours that have been seen already. A neighbour is *evidence* if
//! the tigers succeed there with no more captures open than here, or fail there with no fewer.
//! What earlier rows say is worked out for a whole row at once, which the compiler vectorises.
//! `docs/solution-file.md` states each clue without these tricks.

use super::block::{Block, BlockWords};
use super::grid::{Columns, GRID, GridRow, Lanes, RECENT_CELL_BITS, ROWS};
use crate::solution::index::plane::{WITH_GOATS, WORD_SLOTS};

/// Each clue is the place of a weight, in a table of its own.
pub(super) type Clues = [u16; 5];

/// Two counts share a clue as `first * PAIR + second`, and a tally holds two in the same way.
const PAIR: u16 = 16;
/// The most neighbours that a column has, with three goats among its six slots.
const MOST_NEIGHBOURS: u16 = 9;
const PAIR_TABLE: u16 = (MOST_NEIGHBOURS + 1) * PAIR;
/// Two counts of up to [`NEAR`] rows, rounded up.
const NEAR_PAIR_TABLE: u16 = (NEAR as u16 * (PAIR + 1) + 1).next_multiple_of(8);
const BYTE_TABLE: u16 = 256;
/// A count of up to six cells in each of [`NEAREST`] rows.
const ACROSS_TABLE: u16 = (WORD_SLOTS * NEAREST + 1) as u16;

// Where the tables for a cell start. The first has a copy for no guess and for each wrong one.
const IN_ROW: u16 = 0;
const IN_COLUMN: u16 = IN_ROW + 3 * PAIR_TABLE;
const MET_AND_JUMPS: u16 = IN_COLUMN + NEAR_PAIR_TABLE;
const DIAGONAL: u16 = MET_AND_JUMPS + (NEAR as u16 + 1) * PAIR_TABLE;
const ACROSS: u16 = DIAGONAL + NEAREST as u16 * BYTE_TABLE;
const ROW_TABLES: u16 = ACROSS + ((WORD_SLOTS + 1) * (NEAREST + 1)) as u16 * ACROSS_TABLE;

// Where those for a whole row start, within the copy for the value guessed. The first needs a
// place for up to 12 neighbouring rows times 9; the others' sizes are their two counts' ranges.
const BY_NEIGHBOURS: u16 = 0;
const BY_EMPTIER: u16 = BY_NEIGHBOURS + (12 * 9_u16).next_multiple_of(8);
const BY_JUMPS: u16 = BY_EMPTIER + 8 * 8;
const BY_JUMPS_AND_GOATS: u16 = BY_JUMPS + 8 * PAIR;
const BY_NUMBER: u16 = BY_JUMPS_AND_GOATS + 8 * 8;
const ROW_TABLES_SIZE: u16 = BY_NUMBER + ROWS as u16;

pub(super) const WEIGHTS: usize = (ROW_TABLES + 2 * ROW_TABLES_SIZE).next_power_of_two() as usize;

/// A cell's clues come from so many of the latest neighbouring rows, and most from the first few.
const NEAR: usize = 6;
const NEAREST: usize = 3;

/// Whether some cells of a row all have this value.
#[derive(Clone, Copy)]
pub(super) struct BitQuery {
    row: usize,
    columns: u64,
    value: bool,
}

impl BitQuery {
    #[inline(always)]
    pub(super) fn answer(self, words: &BlockWords) -> bool {
        let word = words[self.row % ROWS];
        (if self.value { !word } else { word }) & self.columns == 0
    }
}

/// Learns the block's first `rows` rows from `ask`, and gives each with a bit for each cell.
#[inline(always)]
pub(super) fn walk(
    block: Block,
    rows: usize,
    mut ask: impl FnMut(Clues, BitQuery) -> bool,
) -> [u32; ROWS] {
    let grid = &*GRID;
    let (mut earlier, mut cells) = (EarlierRows::NOTHING, [0; ROWS]);
    for (number, row) in grid.rows.iter().enumerate().take(rows) {
        let Some(goats) = block.goats_in_word(number) else { continue };
        let open = block.jumps.by_row(block.number, number);
        let jumps = block.jumps.by_cell(open, goats);
        let current = CurrentRow { number, row, goats, columns: &grid.columns[goats], jumps };

        // Where most neighbouring rows are all of one value, one question may settle this one.
        let guess = earlier.guess(&current);
        let mut is_settled = false;
        if let Some(value) = guess {
            let clues = earlier.row_clues(&current, value, block.jumps.bounds(open, goats));
            is_settled = ask(clues, BitQuery { row: number, columns: WITH_GOATS[goats], value });
        }
        let (bits, tally) = match guess {
            Some(true) if is_settled => (current.columns.every_cell, current.columns.tally),
            Some(false) if is_settled => (0, Lanes::default()),
            _ => current.cell_by_cell(&earlier, guess, &mut ask),
        };
        earlier.record(&current, bits, tally);
        cells[number] = bits;
    }
    cells
}

/// The row in hand.
struct CurrentRow<'a> {
    number: usize,
    row: &'a GridRow,
    /// How many goats its sets have in the lowest slots.
    goats: usize,
    columns: &'a Columns,
    /// How many captures are open in each cell.
    jumps: Lanes,
}

impl CurrentRow<'_> {
    /// Gives the row's bits, and the sum of the tallies of the cells that are set.
    #[inline(always)]
    fn cell_by_cell(
        &self,
        earlier: &EarlierRows,
        wrong_guess: Option<bool>,
        ask: &mut impl FnMut(Clues, BitQuery) -> bool,
    ) -> (u32, Lanes) {
        let above = earlier.cell_clues(self);
        let in_row = IN_ROW + wrong_guess.map_or(0, |value| 1 + u16::from(value)) * PAIR_TABLE;
        let mut levels = Lanes::default();
        add(&mut levels, |lane| self.jumps[lane].min(RECENT_CELL_BITS as u8 - 1));

        let (mut recent, mut tally, mut bits) = (RecentCells::default(), Lanes::default(), 0);
        for (cell, column) in (0..size_of::<Lanes>()).zip(&self.columns.each) {
            let in_row = in_row + recent.evidence(column.recent_neighbours, levels[cell]);
            let clues = [in_row, above[0][cell], above[1][cell], above[2][cell], above[3][cell]];
            let bit = ask(clues, BitQuery { row: self.number, columns: column.bit, value: true });
            if bit {
                recent.push(true, levels[cell]);
                bits |= 1 << cell;
                add(&mut tally, |lane| column.tally[lane]);
            } else {
                recent.push(false, levels[cell]);
            }
        }
        (bits, tally)
    }
}

static CLEAR_BITS_AS_BYTES: [u64; 256] = {
    let (mut table, mut bits) = ([u64::MAX; 256], 1_usize);
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] ^ 0xff << (8 * bits.trailing_zeros());
        bits += 1;
    }
    table
};

/// The finished rows.
struct EarlierRows {
    /// The captures open where the tigers succeed, and their complement where they fail.
    codes: [Lanes; ROWS],
    /// The sum of the tallies of the columns where they succeed.
    tallies: [Lanes; ROWS],
    /// The set of rows in which they always fail, and of those in which they always succeed.
    uniform: [u128; 2],
}

impl EarlierRows {
    const NOTHING: Self = Self { codes: [[0; _]; _], tallies: [[0; _]; _], uniform: [0; _] };

    #[inline(always)]
    fn record(&mut self, current: &CurrentRow, bits: u32, tally: Lanes) {
        let mut code = current.jumps;
        for (eight, bits) in code.as_chunks_mut().0.iter_mut().zip(bits.to_le_bytes()) {
            *eight =
                (u64::from_le_bytes(*eight) ^ CLEAR_BITS_AS_BYTES[usize::from(bits)]).to_le_bytes();
        }
        (self.codes[current.number], self.tallies[current.number]) = (code, tally);
        self.uniform[0] |= u128::from(bits == 0) << current.number;
        self.uniform[1] |= u128::from(bits == current.columns.every_cell) << current.number;
    }

    #[inline(always)]
    fn uniform_among(&self, rows: u128, value: bool) -> u16 {
        (self.uniform[usize::from(value)] & rows).count_ones() as u16
    }

    #[inline(always)]
    fn guess(&self, current: &CurrentRow) -> Option<bool> {
        let [failing, succeeding] = [
            self.uniform_among(current.row.neighbour_set, false),
            self.uniform_among(current.row.neighbour_set, true),
        ];
        let is_likely = usize::from(failing.max(succeeding)) * 3 > current.row.neighbours.len() * 2;
        (is_likely && current.columns.each.len() > 1).then_some(succeeding > failing)
    }

    /// `jumps` are how many captures are open in every cell, and how many in any.
    #[inline(always)]
    fn row_clues(&self, current: &CurrentRow, value: bool, jumps: (u16, u16)) -> Clues {
        let (row, start) = (current.row, ROW_TABLES + u16::from(value) * ROW_TABLES_SIZE);
        let (always, ever) = (jumps.0.min(7), jumps.1.min(15));
        let (neighbours, emptier) = (row.neighbours.len() as u16, row.emptier.len() as u16);
        [
            start + BY_NEIGHBOURS + neighbours * 9 - self.uniform_among(row.neighbour_set, value),
            start + BY_EMPTIER + emptier * 8 + self.uniform_among(row.emptier_set, value),
            start + BY_JUMPS + always * PAIR + ever,
            start + BY_JUMPS_AND_GOATS + always * 8 + current.goats as u16,
            start + BY_NUMBER + current.number as u16,
        ]
    }

    #[inline(always)]
    fn cell_clues(
        &self,
        &CurrentRow { row, goats, columns, ref jumps, .. }: &CurrentRow,
    ) -> [[u16; 32]; 4] {
        let [mut evidence, mut met_and_jumps, mut across] = [[0; _]; _];
        let mut diagonal = columns.diagonal_base;
        add(&mut met_and_jumps, |lane| jumps[lane].min(15));
        let met = |code: u8| if code.cast_signed() >= 0 { 16 } else { 0 };
        let near = &row.neighbours[..row.neighbours.len().min(NEAR)];
        for &neighbour in near {
            let code = &self.codes[usize::from(neighbour) % ROWS];
            add(&mut evidence, |lane| {
                let met_with_no_more = code[lane] <= jumps[lane];
                let missed_with_no_fewer = code[lane].cast_signed() <= !jumps[lane].cast_signed();
                (if met_with_no_more { 16 } else { 0 }) + u8::from(missed_with_no_fewer)
            });
            add(&mut met_and_jumps, |lane| met(code[lane]));
        }
        for neighbour in near.iter().take(NEAREST).map(|&row| usize::from(row) % ROWS) {
            add(&mut met_and_jumps, |lane| met(self.codes[neighbour][lane]));
            add(&mut diagonal, |lane| self.tallies[neighbour][lane] >> 4);
        }
        let emptier = &row.emptier[..row.emptier.len().min(NEAREST)];
        for &row in emptier {
            add(&mut across, |lane| self.tallies[usize::from(row) % ROWS][lane] & 15);
        }
        [
            in_table(IN_COLUMN, evidence),
            in_table(MET_AND_JUMPS + near.len() as u16 * PAIR_TABLE, met_and_jumps),
            in_table(DIAGONAL + (near.len().clamp(1, NEAREST) as u16 - 1) * BYTE_TABLE, diagonal),
            in_table(
                ACROSS + (goats * (NEAREST + 1) + emptier.len()) as u16 * ACROSS_TABLE,
                across,
            ),
        ]
    }
}

#[inline(always)]
fn add(sums: &mut Lanes, term: impl Fn(usize) -> u8) {
    for (lane, sum) in sums.iter_mut().enumerate() {
        *sum = sum.wrapping_add(term(lane));
    }
}

#[inline(always)]
fn in_table(start: u16, places: Lanes) -> [u16; 32] {
    let mut clues = [start; _];
    for (clue, place) in clues.iter_mut().zip(places) {
        *clue += u16::from(place);
    }
    clues
}

/// A row's latest cells. Bit `n` of a cell is set in `met` if the tigers succeed there with at most
/// `n` captures open, and in `missed` if they fail with at least `n`.
#[derive(Default)]
struct RecentCells {
    met: u64,
    missed: u64,
}

impl RecentCells {
    #[inline(always)]
    fn evidence(&self, neighbours: u64, level: u8) -> u16 {
        let count = |cells: u64| (cells >> level & neighbours).count_ones() as u16;
        count(self.met) * PAIR + count(self.missed)
    }

    #[inline(always)]
    fn push(&mut self, bit: bool, level: u8) {
        let (met, missed) = if bit { (16 - (1 << level), 0) } else { (0, (2 << level) - 1) };
        self.met = self.met << RECENT_CELL_BITS | met;
        self.missed = self.missed << RECENT_CELL_BITS | missed;
    }
}
