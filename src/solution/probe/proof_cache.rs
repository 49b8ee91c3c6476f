//! Remembers what the bridging search has proved. A new proof may push out an old one.

use crate::rules::Position;
use crate::solution::index::layer::TigerAim;

/// A larger table saves fewer nodes than it costs in cache misses.
const PLACE_BITS: u32 = 15;

/// Each entry is a whole key and then the answer, so none is ever mistaken for another.
pub(super) struct ProofCache(Vec<u64>);

impl ProofCache {
    pub(super) fn new() -> Self {
        Self(vec![0; 1 << PLACE_BITS])
    }

    #[inline]
    pub(super) fn get(&self, position: Position, aim: TigerAim) -> Option<bool> {
        let (key, place) = locate(position, aim);
        (self.0[place] >> 1 == key).then_some(self.0[place] & 1 == 1)
    }

    #[inline]
    pub(super) fn put(&mut self, position: Position, aim: TigerAim, reached: bool) {
        let (key, place) = locate(position, aim);
        self.0[place] = key << 1 | u64::from(reached);
    }
}

#[inline]
fn locate(position: Position, aim: TigerAim) -> (u64, usize) {
    let board = u64::from(position.tigers().bits()) << 25 | u64::from(position.goats().bits());
    let key = (board << 3 | u64::from(position.taken())) << 2
        | (position.turn() as u64) << 1
        | aim as u64;
    (key, (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - PLACE_BITS)) as usize)
}
