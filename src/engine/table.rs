//! The transposition table: what the search has already learnt about a position.

use super::score::Score;
use crate::rules::{Move, Position, Side};

const MOST_SLOTS: u32 = 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
    pub(super) best: Option<Move>,
}

impl Entry {
    /// Whether the score answers a search with this window.
    #[inline(always)]
    pub(super) fn settles(self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Lower => Score::from(self.score) >= beta,
            Bound::Upper => Score::from(self.score) <= alpha,
            Bound::Exact => true,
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

pub(super) struct Table {
    slots: Vec<(u64, Entry)>,
}

impl Table {
    pub(super) fn for_nodes(nodes: u32) -> Self {
        let blank = Entry { score: 0, depth: 0, bound: Bound::Exact, best: None };
        Self { slots: vec![(0, blank); nodes.clamp(1, MOST_SLOTS).next_power_of_two() as usize] }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44) as usize & (self.slots.len() - 1)
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let (stored, entry) = self.slots[self.slot(key)];
        (stored == key).then_some(entry)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        self.slots[slot] = (key, entry);
    }
}
