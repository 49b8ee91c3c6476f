//! Counts the captures open to a class's tigers, straight from a goat set's index.

use std::sync::OnceLock;

use super::grid::{BLOCK_SLOTS, BLOCKS, COLUMNS, GRID, Lanes, ROWS};
use crate::solution::index::classes::{CLASS_COUNT, CLASSES, SLOTS};
use crate::solution::index::plane::WORD_SLOTS;

/// Each of the class's jumps is one bit. A jump is open where every part of the index allows it.
pub(super) struct OpenJumps {
    /// By a row's goats in the lowest slots, and then by cell.
    by_cell: [[u32; size_of::<Lanes>()]; WORD_SLOTS + 1],
    /// The jumps that all those cells allow, and that any does.
    bounds: [(u32, u32); WORD_SLOTS + 1],
    by_row: [u32; ROWS],
    by_block: [u32; BLOCKS],
}

impl OpenJumps {
    pub(super) fn of(class: usize) -> &'static Self {
        static ALL: [OnceLock<Box<OpenJumps>>; CLASS_COUNT] = [const { OnceLock::new() }; _];
        ALL[class].get_or_init(|| Box::new(Self::new(class)))
    }

    fn new(class: usize) -> Self {
        let tigers = CLASSES.get(class).tigers;
        let orientation = CLASSES.orientation(tigers);
        let lines =
            tigers.flat_map(|from| from.landings().map(move |to| (from.halfway_to(to), to)));
        let free = lines.filter(|&(prey, to)| !tigers.contains(prey) && !tigers.contains(to));
        let (mut over, mut onto) = ([0; SLOTS], [0; SLOTS]);
        for (jump, (prey, to)) in free.enumerate() {
            over[CLASSES.slot(orientation, prey)] |= 1 << jump;
            onto[CLASSES.slot(orientation, to)] |= 1 << jump;
        }
        let every = onto.iter().sum();
        let by_column: [u32; COLUMNS] = allowed(every, &over, &onto);
        let (mut by_cell, mut bounds) = ([[0; _]; _], [(every, 0); _]);
        for (column, allowed) in by_column.into_iter().enumerate() {
            let goats = column.count_ones() as usize;
            by_cell[goats][usize::from(GRID.cells[column])] = allowed;
            bounds[goats] = (bounds[goats].0 & allowed, bounds[goats].1 | allowed);
        }
        Self {
            by_cell,
            bounds,
            by_row: allowed(every, &over[WORD_SLOTS..], &onto[WORD_SLOTS..]),
            by_block: allowed(every, &over[BLOCK_SLOTS..], &onto[BLOCK_SLOTS..]),
        }
    }

    pub(super) fn any_open(&self, index: u32) -> bool {
        let (index, column) = (index as usize, index as usize % COLUMNS);
        let by_cell = self.by_cell[column.count_ones() as usize][usize::from(GRID.cells[column])];
        by_cell & self.by_row(index >> BLOCK_SLOTS, index / COLUMNS % ROWS) != 0
    }

    /// The jumps that a row's slots and its block's allow.
    #[inline(always)]
    pub(super) fn by_row(&self, block: usize, row: usize) -> u32 {
        self.by_block[block] & self.by_row[row]
    }

    /// How many of the `open` jumps each cell of a row allows.
    #[inline(always)]
    pub(super) fn by_cell(&self, open: u32, goats: usize) -> Lanes {
        let mut counts = Lanes::default();
        for (count, cell) in counts.iter_mut().zip(&self.by_cell[goats]) {
            *count = (open & cell).count_ones() as u8;
        }
        counts
    }

    /// How many of the `open` jumps all the cells of a row allow, and how many any does.
    #[inline(always)]
    pub(super) fn bounds(&self, open: u32, goats: usize) -> (u16, u16) {
        let (all, any) = self.bounds[goats];
        ((open & all).count_ones() as u16, (open & any).count_ones() as u16)
    }
}

/// The jumps that each set of the first few slots allows.
fn allowed<const SETS: usize>(every: u32, over: &[u32], onto: &[u32]) -> [u32; SETS] {
    let mut table = [every; SETS];
    for slot in 0..SETS.ilog2() as usize {
        let (vacant, occupied) = table.split_at_mut(1 << slot);
        for (vacant, occupied) in vacant.iter_mut().zip(occupied) {
            *occupied = *vacant & !onto[slot];
            *vacant &= !over[slot];
        }
    }
    table
}
