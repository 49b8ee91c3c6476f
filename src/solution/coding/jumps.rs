//! Counts the captures open to a class's tigers, straight from a goat set's index.

use super::grid::{COLUMNS, ROW_SLOTS, ROWS};
use crate::solution::classes::{CLASSES, SLOTS};
use crate::solution::plane::WORD_SLOTS;
use crate::solution::subsets::members;

/// Each of the class's jumps is one bit. A jump is open where every part of the index allows it.
pub(in crate::solution) struct Jumps {
    pub(super) by_column: [u32; COLUMNS],
    pub(super) by_row: [u32; ROWS],
    /// For each slot, the jumps that pass over it and those that land on it.
    over: [u32; SLOTS],
    onto: [u32; SLOTS],
}

impl Jumps {
    pub(in crate::solution) fn new(class: usize) -> Self {
        let tigers = CLASSES.get(class).tigers;
        let frame = CLASSES.frame(tigers);
        let lines =
            tigers.flat_map(|from| from.landings().map(move |to| (from.halfway_to(to), to)));
        let free = lines.filter(|&(prey, to)| !tigers.contains(prey) && !tigers.contains(to));
        let (mut over, mut onto) = ([0; SLOTS], [0; SLOTS]);
        for (jump, (prey, to)) in free.enumerate() {
            over[CLASSES.slot(frame, prey)] |= 1 << jump;
            onto[CLASSES.slot(frame, to)] |= 1 << jump;
        }
        let every = onto.iter().sum();
        Self {
            by_column: allowed(every, &over, &onto),
            by_row: allowed(every, &over[WORD_SLOTS..], &onto[WORD_SLOTS..]),
            over,
            onto,
        }
    }

    /// The jumps that the slots beyond the grid allow.
    #[inline(always)]
    pub(super) fn by_rest(&self, index: u32) -> u32 {
        let rest = (1 << SLOTS) - (1 << (WORD_SLOTS + ROW_SLOTS));
        let landings = members(rest & index).map(|slot| self.onto[slot]);
        let prey = members(rest & !index).map(|slot| self.over[slot]);
        !landings.chain(prey).fold(0, |barred, jumps| barred | jumps)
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
