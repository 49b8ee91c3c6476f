//! Looks positions up in the stored layers, keeping what it has decoded.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::rules::Position;
use crate::solution::codec::record::{self, BlockContent};
use crate::solution::codec::{BLOCK_SLOTS, BLOCKS, Block, DecodedBlock, Distances, OpenJumps};
use crate::solution::file::{Directory, ReadError, Reader, Section};
use crate::solution::index::classes::CLASSES;
use crate::solution::index::distance::Distance;

/// The caches start afresh at these sizes, about 2 MB each.
const MOST_BLOCKS: usize = 4096;
const MOST_DISTANCES: usize = 128;

pub(in crate::solution) struct BlockCache<'a> {
    reader: &'a Reader,
    /// Here and below, a section goes by its place in the header.
    directories: Vec<Option<Directory>>,
    blocks: FxHashMap<BlockKey, BlockContent<u16>>,
    decoded: Vec<DecodedBlock>,
    distances: FxHashMap<(usize, usize), Distances>,
    buffer: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BlockKey {
    section: u8,
    class: u16,
    block: u8,
}

impl<'a> BlockCache<'a> {
    pub(in crate::solution) fn new(reader: &'a Reader) -> Self {
        Self {
            reader,
            directories: reader.sections().iter().map(|_| None).collect(),
            blocks: FxHashMap::default(),
            decoded: Vec::new(),
            distances: FxHashMap::default(),
            buffer: Vec::new(),
        }
    }

    /// The position's bit, if it can be had without reading the file.
    #[inline]
    pub(in crate::solution) fn recall(&self, section: usize, position: Position) -> Option<bool> {
        let (key, index) = locate(section, position);
        match *self.blocks.get(&key)? {
            BlockContent::Uniform(bit) => Some(bit),
            BlockContent::Mixed(place) => self.decoded[usize::from(place)].get(index),
        }
    }

    pub(in crate::solution) fn bit(
        &mut self,
        section: usize,
        position: Position,
    ) -> Result<bool, ReadError> {
        if let Some(bit) = self.recall(section, position) {
            return Ok(bit);
        }
        if self.decoded.len() == MOST_BLOCKS {
            self.decoded.clear();
            self.blocks.clear();
        }
        let (key, index) = locate(section, position);
        let (class, block) = (usize::from(key.class), usize::from(key.block));
        let directory = directory(self.reader, &mut self.directories, section)?;
        let record = directory.record(class);
        let list = record.start..record.end.min(record.start + BLOCKS);
        let list = self.reader.read(list, &mut self.buffer)?;
        let bytes = match record::find(list, record.len(), block).ok_or(ReadError::MALFORMED)? {
            BlockContent::Uniform(bit) => {
                self.blocks.insert(key, BlockContent::Uniform(bit));
                return Ok(bit);
            }
            BlockContent::Mixed(bytes) => record.start + bytes.start..record.start + bytes.end,
        };
        let bytes = self.reader.read(bytes, &mut self.buffer)?;

        // Most blocks are wanted for one position, so the first visit stops when it has that.
        let last = if self.blocks.contains_key(&key) { u32::MAX } else { index };
        let (jumps, goats) = (OpenJumps::new(class), position.goats().len());
        let cells = Block::new(&jumps, goats, block).decode(directory.model()?, bytes, last);
        self.blocks.insert(key, BlockContent::Mixed(self.decoded.len() as u16));
        self.decoded.push_mut(cells).get(index).ok_or(ReadError::MALFORMED)
    }

    pub(in crate::solution) fn distance(
        &mut self,
        section: usize,
        position: Position,
    ) -> Result<Distance, ReadError> {
        if self.distances.len() == MOST_DISTANCES {
            self.distances.clear();
        }
        let orientation = CLASSES.orientation(position.tigers());
        let distances = match self.distances.entry((section, orientation.class())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(gap) => {
                let directory = directory(self.reader, &mut self.directories, section)?;
                let record =
                    self.reader.read(directory.record(orientation.class()), &mut self.buffer)?;
                let Section { key, .. } = self.reader.sections()[section];
                gap.insert(
                    Distances::decode(orientation.class(), key.layer, record)
                        .ok_or(ReadError::MALFORMED)?,
                )
            }
        };
        Ok(distances.get(CLASSES.index(orientation, position.goats())))
    }
}

#[inline]
fn locate(section: usize, position: Position) -> (BlockKey, u32) {
    let orientation = CLASSES.orientation(position.tigers());
    let index = CLASSES.index(orientation, position.goats());
    let (class, block) = (orientation.class() as u16, (index >> BLOCK_SLOTS) as u8);
    (BlockKey { section: section as u8, class, block }, index)
}

fn directory<'a>(
    reader: &Reader,
    directories: &'a mut [Option<Directory>],
    section: usize,
) -> Result<&'a Directory, ReadError> {
    match &mut directories[section] {
        Some(known) => Ok(known),
        unread => Ok(unread.insert(reader.directory(reader.sections()[section])?)),
    }
}
