//! Squeezes a layer's bits into small blocks, each of which can be read alone.
//!
//! Everything here but the fitting of a model is part of the file's format.

mod bits;
mod context;
mod distances;
mod grid;
mod jumps;
mod model;
mod range;
pub(super) mod record;

pub(super) use bits::{DecodedBlock, DecodedRecord};
pub(super) use distances::Distances;
use grid::{GRID, ROW_SLOTS, ROWS};
pub(super) use jumps::OpenJumps;
pub(super) use model::BitModel;
use range::{Decoder, Encoder};
use record::BlockContent;

use crate::solution::index::classes::SLOTS;
use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::plane::{Plane, WORD_SLOTS};

/// The goat sets of one block differ only in this many of the lowest slots.
pub(super) const BLOCK_SLOTS: usize = WORD_SLOTS + ROW_SLOTS;
pub(super) const BLOCKS: usize = 1 << (SLOTS - BLOCK_SLOTS);

/// A block's stretch of its plane.
pub(super) type BlockWords = [u64; ROWS];

#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    jumps: &'a OpenJumps,
    number: usize,
    /// How many goats its sets have in the slots that vary. It wraps where that would be negative.
    goats: usize,
}

impl<'a> Block<'a> {
    pub(super) fn new(jumps: &'a OpenJumps, goats: u8, number: usize) -> Self {
        Self { jumps, number, goats: usize::from(goats).wrapping_sub(number.count_ones() as usize) }
    }

    /// How many goats a row leaves for the lowest slots, if they can hold them.
    #[inline(always)]
    fn goats_in_word(self, row: usize) -> Option<usize> {
        let left = self.goats.wrapping_sub(row.count_ones() as usize);
        (left <= WORD_SLOTS).then_some(left)
    }

    /// Whether any of the layer's bits in the block is `false`, and whether any is `true`.
    #[inline(always)]
    fn holds(self, words: &BlockWords) -> (bool, bool) {
        let (mut clear, mut set) = (0, 0);
        for (word, cells) in words.iter().zip(GRID.in_plane.get(self.goats).unwrap_or(&[0; _])) {
            (clear, set) = (clear | cells & !word, set | cells & word);
        }
        (clear != 0, set != 0)
    }

    #[inline(always)]
    fn encode(self, model: &BitModel, words: &BlockWords) -> Vec<u8> {
        let mut encoder = Encoder::new();
        context::walk(
            self,
            ROWS,
            #[inline(always)]
            |clues, question| {
                let bit = question.answer(words);
                encoder.put(bit, model.chance(clues));
                bit
            },
        );
        encoder.finish()
    }

    /// Goes at least as far as the set whose index ends like `last`.
    pub(super) fn decode(self, model: &BitModel, bytes: &[u8], last: u32) -> DecodedBlock {
        crate::cpu::with_simd(
            #[inline(always)]
            || {
                let (mut decoder, known) =
                    (Decoder::new(bytes), (last as usize >> WORD_SLOTS) % ROWS + 1);
                let rows = context::walk(
                    self,
                    known,
                    #[inline(always)]
                    |clues, _| decoder.get(model.chance(clues)),
                );
                DecodedBlock { rows, known }
            },
        )
    }
}

#[inline(always)]
fn blocks<'a>(
    jumps: &'a OpenJumps,
    plane: &'a Plane,
    goats: u8,
) -> impl Iterator<Item = (Block<'a>, &'a BlockWords)> {
    let stretches = plane.words().as_chunks().0.iter().enumerate();
    stretches.map(move |(number, words)| (Block::new(jumps, goats, number), words))
}

/// A model for the sets of so many `goats`, fitted on a few classes' planes.
pub(super) fn fit(sample: &[(OpenJumps, &Plane)], goats: u8) -> BitModel {
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            let all = sample.iter().flat_map(|(jumps, plane)| blocks(jumps, plane, goats));
            BitModel::fit(all.filter(|(block, words)| block.holds(words) == (true, true)).collect())
        },
    )
}

/// The record of a plane's sets of so many `goats`.
pub(super) fn encode(class: usize, plane: &Plane, goats: u8, model: &BitModel) -> Vec<u8> {
    let (jumps, mirrors) = (OpenJumps::new(class), Mirrors::new(class));
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            let mut contents = Vec::with_capacity(BLOCKS);
            for (block, words) in blocks(&jumps, plane, goats) {
                let is_unread = mirrors.rule_out((block.number << BLOCK_SLOTS) as u32, BLOCK_SLOTS);
                contents.push(match if is_unread { (false, false) } else { block.holds(words) } {
                    (true, true) => BlockContent::Mixed(block.encode(model, words)),
                    // A block in which nothing will be looked up may as well lengthen a run.
                    (false, false) => {
                        BlockContent::Uniform(contents.last() == Some(&BlockContent::Uniform(true)))
                    }
                    (_, set) => BlockContent::Uniform(set),
                });
            }
            record::write(&contents)
        },
    )
}
