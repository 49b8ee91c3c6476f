//! One class's sliding distances: a byte for each set of vacant slots, by rank, under zstd.

use std::io;

use super::jumps::OpenJumps;
use crate::solution::index::classes::{ALL_SLOTS, SLOTS};
use crate::solution::index::distance::Distance;
use crate::solution::index::layer::{Layer, MOST_TAKEN};
use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::subsets;

const ZSTD_LEVEL: i32 = 12;

pub(in crate::solution) struct Distances {
    bytes: Vec<u8>,
    /// Present where any capture ends the game.
    winning_jumps: Option<&'static OpenJumps>,
}

impl Distances {
    /// A byte that will never be read repeats the one before, which costs almost nothing.
    pub(in crate::solution) fn encode(
        class: usize,
        layer: Layer,
        distance: impl Fn(u32) -> Distance,
    ) -> io::Result<Vec<u8>> {
        let (mirrors, blank) = (Mirrors::new(class), Self::new(class, layer, Vec::new()));
        let byte = |latest: &mut u8, index| {
            if mirrors.is_least(index) && !blank.is_won_at_once(index) {
                *latest = distance(index).0;
            }
            Some(*latest)
        };
        let holes = subsets::of_size(SLOTS - usize::from(layer.on_board()), SLOTS);
        let bytes: Vec<_> = holes.map(|holes| holes ^ ALL_SLOTS).scan(0, byte).collect();
        zstd::bulk::compress(&bytes, ZSTD_LEVEL)
    }

    pub(in crate::solution) fn decode(class: usize, layer: Layer, record: &[u8]) -> Option<Self> {
        let bytes = zstd::bulk::decompress(record, layer.sets()).ok()?;
        (bytes.len() == layer.sets()).then(|| Self::new(class, layer, bytes))
    }

    /// `index` must be the least of its mirror images.
    pub(in crate::solution) fn get(&self, index: u32) -> Distance {
        let stored = || self.bytes[subsets::rank(index ^ ALL_SLOTS)];
        Distance(if self.is_won_at_once(index) { 1 } else { stored() })
    }

    fn new(class: usize, layer: Layer, bytes: Vec<u8>) -> Self {
        Self { bytes, winning_jumps: (layer.taken == MOST_TAKEN).then(|| OpenJumps::of(class)) }
    }

    fn is_won_at_once(&self, index: u32) -> bool {
        self.winning_jumps.is_some_and(|jumps| jumps.any_open(index))
    }
}
