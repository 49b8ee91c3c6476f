//! Decoded bits: the start of one block, or a whole record.

use super::grid::{COLUMNS, GRID, ROWS};
use super::record::{self, Content};
use super::{BLOCK_SLOTS, BLOCKS, Block, Jumps, Model};
use crate::solution::subsets;

/// A block's first rows, each with a bit for each of its cells.
pub(in crate::solution) struct Cells {
    pub(super) rows: [u32; ROWS],
    pub(super) known: usize,
}

impl Cells {
    #[inline]
    pub(in crate::solution) fn get(&self, index: u32) -> Option<bool> {
        let (row, column) = (index as usize / COLUMNS % ROWS, index as usize % COLUMNS);
        (row < self.known).then(|| self.rows[row] >> GRID.cells[column] & 1 == 1)
    }
}

/// Every block of a class's record.
pub(in crate::solution) struct Bits {
    blocks: Vec<Content<Cells>>,
    goats: usize,
}

impl Bits {
    pub(in crate::solution) fn decode(
        class: usize,
        goats: u8,
        model: &Model,
        record: &[u8],
    ) -> Option<Self> {
        let jumps = Jumps::new(class);
        let decode = |number| {
            let block = Block::new(&jumps, goats, number);
            Some(match record::find(record, record.len(), number)? {
                Content::Uniform(bit) => Content::Uniform(bit),
                Content::Mixed(bytes) => Content::Mixed(block.decode(model, &record[bytes], !0)),
            })
        };
        Some(Self { blocks: (0..BLOCKS).map(decode).collect::<Option<_>>()?, goats: goats.into() })
    }

    pub(in crate::solution) fn get(&self, index: u32) -> Option<bool> {
        match &self.blocks[index as usize >> BLOCK_SLOTS] {
            Content::Uniform(bit) => Some(*bit),
            Content::Mixed(cells) => cells.get(index),
        }
    }

    pub(in crate::solution) fn ones(&self) -> usize {
        let ones = |(number, block): (usize, &Content<Cells>)| match block {
            Content::Uniform(false) => 0,
            Content::Uniform(true) => {
                let within = self.goats.checked_sub(number.count_ones() as usize);
                within.map_or(0, |goats| subsets::count(goats, BLOCK_SLOTS))
            }
            Content::Mixed(cells) => cells.rows.iter().map(|row| row.count_ones() as usize).sum(),
        };
        self.blocks.iter().enumerate().map(ones).sum()
    }
}
