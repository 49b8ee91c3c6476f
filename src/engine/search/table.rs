//! The transposition table: what the search has already learnt about a position.

use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::cpu::prefetch;
use crate::engine::eval::score::{FORCED, Score};
use crate::rules::{Move, Position, Side};

/// 4 MB.
const MOST_BUCKETS: u32 = 1 << 16;

/// The storage of tables that are done with, so there is never more than the most searches that
/// have run at once need. Freeing it would not do: glibc keeps such blocks, and seldom reuses them.
static SPARE_STORAGE: Mutex<Vec<Vec<Bucket>>> = Mutex::new(Vec::new());

fn spare_storage() -> MutexGuard<'static, Vec<Vec<Bucket>>> {
    SPARE_STORAGE.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct TableEntry {
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
    pub(super) best: Option<Move>,
}

impl TableEntry {
    pub(super) const fn unsearched(score: Score) -> Self {
        Self { score: score as i16, depth: 0, bound: Bound::Exact, best: None }
    }

    /// "At most a win" and "at least a loss" prove nothing, though their scores look forced.
    pub(super) fn overstates_an_end(self) -> bool {
        match self.bound {
            Bound::Upper => Score::from(self.score) >= FORCED,
            Bound::Lower => Score::from(self.score) <= -FORCED,
            Bound::Exact => false,
        }
    }
}

/// A whole position in one word, so that two positions are never confused.
#[inline(always)]
pub(super) fn key(position: Position) -> u64 {
    u64::from(position.goats().bits())
        | u64::from(position.tigers().bits()) << 25
        | u64::from(position.taken()) << 50
        | u64::from(position.turn() == Side::Tiger) << 55
}

/// The entries that share one cache line. No position has the key 0, which marks a free one.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket {
    keys: [u64; 4],
    entries: [TableEntry; 4],
}

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
}

impl Drop for TranspositionTable {
    fn drop(&mut self) {
        self.buckets.clear();
        spare_storage().push(mem::take(&mut self.buckets));
    }
}

impl TranspositionTable {
    /// An empty table, whatever its storage has held before.
    pub(super) fn for_nodes(nodes: u32) -> Self {
        let blank = Bucket { keys: [0; 4], entries: [TableEntry::unsearched(0); 4] };
        let size = (nodes / 8).clamp(1, MOST_BUCKETS).next_power_of_two() as usize;
        let spare = spare_storage().pop();
        let mut buckets = spare.unwrap_or_else(|| Vec::with_capacity(MOST_BUCKETS as usize));
        buckets.resize(size, blank);
        Self { buckets }
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize & (self.buckets.len() - 1)
    }

    /// Lets the waits for several entries overlap.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(&self.buckets[self.index(key)].keys[0]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<TableEntry> {
        let bucket = &self.buckets[self.index(key)];
        Some(bucket.entries[bucket.keys.iter().position(|&stored| stored == key)?])
    }

    /// Replaces the position's own entry, or else the one that took the least work.
    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, entry: TableEntry) {
        let index = self.index(key);
        let Bucket { keys, entries } = &mut self.buckets[index];
        let own = keys.iter().position(|&stored| stored == key || stored == 0);
        let shallowest = || (0..keys.len()).min_by_key(|&slot| entries[slot].depth);
        if let Some(slot) = own.or_else(shallowest) {
            (keys[slot], entries[slot]) = (key, entry);
        }
    }
}
