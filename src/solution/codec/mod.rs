//! Squeezes a layer's bits into small blocks, each of which can be read alone.
//!
//! Everything here but the fitting of a model is part of the file's format.

mod bits;
mod block;
mod context;
mod distances;
mod grid;
mod jumps;
mod model;
mod range;
pub(super) mod record;

pub(super) use bits::{DecodedBlock, DecodedRecord};
pub(super) use block::Block;
use block::BlockWords;
pub(super) use distances::Distances;
use grid::ROWS;
pub(super) use grid::{BLOCK_SLOTS, BLOCKS};
pub(super) use model::BitModel;
use range::Encoder;
use record::BlockContent;

use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::plane::Plane;

impl Block {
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
}

#[inline(always)]
fn blocks(class: usize, plane: &Plane, goats: u8) -> impl Iterator<Item = (Block, &BlockWords)> {
    let stretches = plane.words().as_chunks().0.iter().enumerate();
    stretches.map(move |(number, words)| (Block::new(class, goats, number), words))
}

/// A model for the sets of so many `goats`, fitted on a few classes' planes.
pub(super) fn fit(sample: &[(usize, Plane)], goats: u8) -> BitModel {
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            let all = sample.iter().flat_map(|(class, plane)| blocks(*class, plane, goats));
            BitModel::fit(all.filter(|(block, words)| block.holds(words) == (true, true)).collect())
        },
    )
}

/// The record of a plane's sets of so many `goats`.
pub(super) fn encode(class: usize, plane: &Plane, goats: u8, model: &BitModel) -> Vec<u8> {
    let mirrors = Mirrors::new(class);
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            let mut contents = Vec::with_capacity(BLOCKS);
            for (block, words) in blocks(class, plane, goats) {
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
