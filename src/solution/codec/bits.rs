//! Decoded bits: the start of one block, or a whole record.

use super::block::Block;
use super::context;
use super::grid::{BLOCK_SLOTS, BLOCKS, COLUMNS, GRID, ROWS};
use super::model::BitModel;
use super::range::Decoder;
use super::record::{self, BlockContent};
use crate::solution::index::plane::WORD_SLOTS;
use crate::solution::index::subsets;

/// A block's first rows, with a bit for each cell, one row after another.
pub(in crate::solution) struct DecodedBlock {
    goats: u8,
    known_rows: u8,
    /// With room to write a whole word at the last cell.
    bits: [u8; subsets::count(BLOCK_SLOTS / 2, BLOCK_SLOTS).div_ceil(8) + 4],
}

impl DecodedBlock {
    #[inline(always)]
    fn new(goats: usize, rows: &[u32]) -> Self {
        let (mut bits, goats) = ([0; _], goats.min(BLOCK_SLOTS + 1));
        let mut word = 0_u32;
        for (&row, &[start, end]) in rows.iter().zip(GRID.row_starts[goats].array_windows()) {
            word |= row << (start % 8);
            bits[usize::from(start / 8)..][..4].copy_from_slice(&word.to_le_bytes());
            word >>= end / 8 * 8 - start / 8 * 8;
        }
        Self { goats: goats as u8, known_rows: rows.len() as u8, bits }
    }

    #[inline(always)]
    pub(in crate::solution) fn get(&self, index: u32) -> Option<bool> {
        let (row, column) = (index as usize / COLUMNS % ROWS, index as usize % COLUMNS);
        let cell = GRID.row_starts[usize::from(self.goats)][row] + u16::from(GRID.cells[column]);
        let bit = self.bits[usize::from(cell / 8)] >> (cell % 8) & 1;
        (row < self.known_rows.into()).then_some(bit == 1)
    }
}

impl Block {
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
                DecodedBlock::new(self.goats, &rows[..known])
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
        let decode = |(number, content)| match content {
            BlockContent::Uniform(bit) => BlockContent::Uniform(bit),
            BlockContent::Mixed(bytes) => {
                let block = Block::new(class, goats, number);
                BlockContent::Mixed(block.decode(model, &record[bytes], !0))
            }
        };
        let blocks =
            Vec::from_iter((0..BLOCKS).zip(record::blocks(record, record.len())).map(decode));
        (blocks.len() == BLOCKS).then_some(Self { blocks, goats: goats.into() })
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
                cells.bits.iter().map(|byte| byte.count_ones() as usize).sum()
            }
        };
        self.blocks.iter().enumerate().map(ones).sum()
    }
}
