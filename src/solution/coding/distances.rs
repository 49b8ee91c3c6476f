//! One class's sliding distances: a byte for each set of vacant slots, by rank, under zstd.

use std::io;

use crate::solution::classes::{ALL_SLOTS, SLOTS};
use crate::solution::layer::Layer;
use crate::solution::outcome::Distance;
use crate::solution::subsets;

const ZSTD_LEVEL: i32 = 12;

pub(in crate::solution) struct Distances(Vec<u8>);

impl Distances {
    pub(in crate::solution) fn encode(
        layer: Layer,
        distance: impl Fn(u32) -> Distance,
    ) -> io::Result<Vec<u8>> {
        let bytes: Vec<_> = Self::indices(layer).map(|index| distance(index).0).collect();
        zstd::bulk::compress(&bytes, ZSTD_LEVEL)
    }

    pub(in crate::solution) fn decode(layer: Layer, record: &[u8]) -> Option<Self> {
        let bytes = zstd::bulk::decompress(record, layer.sets()).ok()?;
        (bytes.len() == layer.sets()).then_some(Self(bytes))
    }

    pub(in crate::solution) fn get(&self, index: u32) -> Distance {
        Distance(self.0[subsets::rank(index ^ ALL_SLOTS)])
    }

    pub(in crate::solution) fn indices(layer: Layer) -> impl Iterator<Item = u32> {
        let holes = SLOTS - usize::from(layer.on_board());
        subsets::of_size(holes, SLOTS).map(|holes| holes ^ ALL_SLOTS)
    }
}
