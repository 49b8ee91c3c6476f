//! The stretch of a plane that is coded alone.

use super::grid::{GRID, ROWS};
use super::jumps::OpenJumps;
use crate::solution::index::plane::WORD_SLOTS;

/// A block's stretch of its plane.
pub(super) type BlockWords = [u64; ROWS];

#[derive(Clone, Copy)]
pub(in crate::solution) struct Block {
    pub(super) jumps: &'static OpenJumps,
    pub(super) number: usize,
    /// How many goats its sets have in the slots that vary. It wraps where that would be negative.
    pub(super) goats: usize,
}

impl Block {
    pub(in crate::solution) fn new(class: usize, goats: u8, number: usize) -> Self {
        let goats = usize::from(goats).wrapping_sub(number.count_ones() as usize);
        Self { jumps: OpenJumps::of(class), number, goats }
    }

    /// How many goats a row leaves for the lowest slots, if they can hold them.
    #[inline(always)]
    pub(super) fn goats_in_word(self, row: usize) -> Option<usize> {
        let left = self.goats.wrapping_sub(row.count_ones() as usize);
        (left <= WORD_SLOTS).then_some(left)
    }

    /// Whether any of the layer's bits in the block is `false`, and whether any is `true`.
    #[inline(always)]
    pub(super) fn holds(self, words: &BlockWords) -> (bool, bool) {
        let (mut clear, mut set) = (0, 0);
        for (word, cells) in words.iter().zip(GRID.in_plane.get(self.goats).unwrap_or(&[0; _])) {
            (clear, set) = (clear | cells & !word, set | cells & word);
        }
        (clear != 0, set != 0)
    }
}
