//! Decoded bits: the start of one block, or a whole record.

use super::block::Block;
use super::context;
use super::grid::{BLOCK_SLOTS, BLOCKS, COLUMNS, GRID, ROWS};
use super::jumps::OpenJumps;
use super::model::BitModel;
use super::range::Decoder;
use super::record::{self, BlockContent};
use crate::solution::index::plane::WORD_SLOTS;
use crate::solution::index::subsets;

/// A block's first rows, each with a bit for each of its cells.
pub(in crate::solution) struct DecodedBlock {
    pub(super) rows: [u32; ROWS],
    pub(super) known: usize,
}

impl DecodedBlock {
    #[inline]
    pub(in crate::solution) fn get(&self, index: u32) -> Option<bool> {
        let (row, column) = (index as usize / COLUMNS % ROWS, index as usize % COLUMNS);
        (row < self.known).then(|| self.rows[row] >> GRID.cells[column] & 1 == 1)
    }
}

impl Block<'_> {
    /// Goes at least as far as the set whose index ends like `last`.
    pub(in crate::solution) fn decode(
        self,
        model: &BitModel,
        bytes: &[u8],
        last: u32,
    ) -> DecodedBlock {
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

/// Every block of a class's record.
pub(in crate::solution) struct DecodedRecord {
    blocks: Vec<BlockContent<DecodedBlock>>,
    goats: usize,
}

impl DecodedRecord {
    pub(in crate::solution) fn decode(
        class: usize,
        goats: u8,
        model: &BitModel,
        record: &[u8],
    ) -> Option<Self> {
        let jumps = OpenJumps::new(class);
        let decode = |number| {
            let block = Block::new(&jumps, goats, number);
            Some(match record::find(record, record.len(), number)? {
                BlockContent::Uniform(bit) => BlockContent::Uniform(bit),
                BlockContent::Mixed(bytes) => {
                    BlockContent::Mixed(block.decode(model, &record[bytes], !0))
                }
            })
        };
        Some(Self { blocks: (0..BLOCKS).map(decode).collect::<Option<_>>()?, goats: goats.into() })
    }

    pub(in crate::solution) fn get(&self, index: u32) -> Option<bool> {
        match &self.blocks[index as usize >> BLOCK_SLOTS] {
            BlockContent::Uniform(bit) => Some(*bit),
            BlockContent::Mixed(cells) => cells.get(index),
        }
    }

    pub(in crate::solution) fn ones(&self) -> usize {
        let ones = |(number, block): (usize, &BlockContent<DecodedBlock>)| match block {
            BlockContent::Uniform(false) => 0,
            BlockContent::Uniform(true) => {
                let within = self.goats.checked_sub(number.count_ones() as usize);
                within.map_or(0, |goats| subsets::count(goats, BLOCK_SLOTS))
            }
            BlockContent::Mixed(cells) => {
                cells.rows.iter().map(|row| row.count_ones() as usize).sum()
            }
        };
        self.blocks.iter().enumerate().map(ones).sum()
    }
}
