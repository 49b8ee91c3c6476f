//! Brings the next move's plane in from memory while the present move is being played.
//! Waiting for it instead would be a third of the solve.

use std::ops::RangeInclusive;

use super::transitions::Transition;
use crate::cpu::prefetch;
use crate::solution::index::plane::{LINE, LINE_SLOTS, Plane, WORD_SLOTS, WORDS};

const SLOTS_IN_LINE: u32 = (WORD_SLOTS + LINE_SLOTS) as u32;

/// Runs through the cache lines that a move will read, in their own order.
pub(super) struct Prefetch<'a> {
    words: &'a [u64; WORDS],
    /// The bits of a line's number that the move leaves free.
    free: u32,
    line: u32,
    left: u32,
    goats: RangeInclusive<u32>,
}

impl<'a> Prefetch<'a> {
    /// `goats` are the sizes of the sets that matter before the move.
    #[inline(always)]
    pub(super) fn new(
        transition: &Transition,
        child: &'a Plane,
        goats: &RangeInclusive<u32>,
    ) -> Self {
        let free = !(transition.vacated() >> SLOTS_IN_LINE) % (WORDS / LINE) as u32;
        let goats = goats.start().saturating_sub(SLOTS_IN_LINE + 1)..=*goats.end();
        Self { words: child.words(), free, line: 0, left: 1 << free.count_ones(), goats }
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, lines: u32) {
        for _ in 0..lines.min(self.left) {
            let is_needed =
                (*self.goats.start()..*self.goats.end() + 1).contains(&self.line.count_ones());
            prefetch(&self.words[if is_needed { self.line as usize * LINE % WORDS } else { 0 }]);
            self.line = self.line.wrapping_sub(self.free) & self.free;
        }
        self.left = self.left.saturating_sub(lines);
    }
}
