//! Looks positions up in the stored layers, keeping what it has decoded.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::rules::{PointSet, Position};
use crate::solution::codec::record::{self, BlockContent};
use crate::solution::codec::{BLOCK_SLOTS, BLOCKS, Block, DecodedBlock, Distances};
use crate::solution::file::{ReadError, Reader};
use crate::solution::index::classes::{CLASS_COUNT, CLASSES, Orientation};
use crate::solution::index::distance::Distance;
use crate::solution::index::layer::Layer;

pub(in crate::solution) struct BlockCache<'a> {
    reader: &'a Reader,
    /// The bits and the distances each start afresh when they have grown to this.
    most_bytes: usize,
    /// By section and class, a place in `records`. A section goes by its place in the header.
    places: Vec<Vec<u32>>,
    records: Vec<CachedRecord>,
    decoded: Vec<DecodedBlock>,
    distances: FxHashMap<(usize, usize), Distances>,
    distance_bytes: usize,
    buffer: Vec<u8>,
}

/// One class's share of a section of bits.
struct CachedRecord {
    list: [u8; BLOCKS],
    /// For each block, its one bit, `UNREAD`, or its place in `decoded` counted from `DECODED`.
    blocks: [u32; BLOCKS],
}

const UNREAD: u32 = 2;
const DECODED: u32 = 3;

/// The record for some tigers. It holds until the next one is opened.
#[derive(Clone, Copy)]
pub(in crate::solution) struct OpenRecord {
    section: usize,
    orientation: Orientation,
    place: usize,
}

impl<'a> BlockCache<'a> {
    pub(in crate::solution) fn new(reader: &'a Reader, most_bytes: usize) -> Self {
        Self {
            reader,
            most_bytes,
            places: vec![Vec::new(); reader.sections().len()],
            records: Vec::new(),
            decoded: Vec::new(),
            distances: FxHashMap::default(),
            distance_bytes: 0,
            buffer: Vec::new(),
        }
    }

    #[inline(always)]
    pub(in crate::solution) fn open(
        &mut self,
        section: usize,
        tigers: PointSet,
    ) -> Result<OpenRecord, ReadError> {
        if size_of_val(&*self.records) + size_of_val(&*self.decoded) > self.most_bytes {
            self.places.iter_mut().for_each(Vec::clear);
            self.records.clear();
            self.decoded.clear();
        }
        let orientation = CLASSES.orientation(tigers);
        let place = match self.places[section].get(orientation.class()) {
            Some(&place) if place != u32::MAX => place as usize,
            _ => self.read_list(section, orientation.class())?,
        };
        Ok(OpenRecord { section, orientation, place })
    }

    /// Gives the record's place.
    fn read_list(&mut self, section: usize, class: usize) -> Result<usize, ReadError> {
        let bytes = self.reader.directory(section)?.record(class);
        let start = bytes.start..bytes.end.min(bytes.start + BLOCKS);
        let start = self.reader.read(start, &mut self.buffer)?;
        let mut record = CachedRecord { list: [0; _], blocks: [UNREAD; _] };
        record.list[..start.len()].copy_from_slice(start);
        for (block, content) in record.blocks.iter_mut().zip(record::blocks(start, bytes.len())) {
            if let BlockContent::Uniform(bit) = content {
                *block = bit.into();
            }
        }
        self.places[section].resize(CLASS_COUNT, u32::MAX);
        self.places[section][class] = self.records.len() as u32;
        self.records.push(record);
        Ok(self.records.len() - 1)
    }

    /// The bit for these goats, if it can be had without reading the file.
    #[inline(always)]
    pub(in crate::solution) fn recall(&self, open: OpenRecord, goats: PointSet) -> Option<bool> {
        let index = CLASSES.index(open.orientation, goats);
        match self.records[open.place].blocks[(index >> BLOCK_SLOTS) as usize % BLOCKS] {
            bit @ ..UNREAD => Some(bit == 1),
            UNREAD => None,
            place => self.decoded[(place - DECODED) as usize].get(index),
        }
    }

    pub(in crate::solution) fn bit(
        &mut self,
        open: OpenRecord,
        goats: PointSet,
    ) -> Result<bool, ReadError> {
        if let Some(bit) = self.recall(open, goats) {
            return Ok(bit);
        }
        let (class, index) = (open.orientation.class(), CLASSES.index(open.orientation, goats));
        let (record, block) = (&mut self.records[open.place], (index >> BLOCK_SLOTS) as usize);
        let directory = self.reader.directory(open.section)?;
        let whole = directory.record(class);
        let list = &record.list[..whole.len().min(BLOCKS)];
        let Some(BlockContent::Mixed(bytes)) = record::blocks(list, whole.len()).nth(block) else {
            return Err(ReadError::MALFORMED);
        };
        let bytes = whole.start + bytes.start..whole.start + bytes.end;
        let bytes = self.reader.read(bytes, &mut self.buffer)?;

        // Most blocks are wanted for one position, so the first visit stops when it has that.
        let last = if record.blocks[block] == UNREAD { index } else { u32::MAX };
        let cells = Block::new(class, goats.len(), block);
        let cells = cells.decode(directory.model()?, bytes, last);
        record.blocks[block] = DECODED + self.decoded.len() as u32;
        self.decoded.push_mut(cells).get(index).ok_or(ReadError::MALFORMED)
    }

    pub(in crate::solution) fn distance(
        &mut self,
        section: usize,
        position: Position,
    ) -> Result<Distance, ReadError> {
        if self.distance_bytes > self.most_bytes {
            self.distances.clear();
            self.distance_bytes = 0;
        }
        let orientation = CLASSES.orientation(position.tigers());
        let class = orientation.class();
        let distances = match self.distances.entry((section, class)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(gap) => {
                let bytes = self.reader.directory(section)?.record(class);
                let (record, layer) =
                    (self.reader.read(bytes, &mut self.buffer)?, Layer::of(position));
                self.distance_bytes += layer.sets();
                gap.insert(Distances::decode(class, layer, record).ok_or(ReadError::MALFORMED)?)
            }
        };
        Ok(distances.get(CLASSES.index(orientation, position.goats())))
    }
}
