//! Plays every drop in every goat set of a class at once.

use std::ops::RangeInclusive;

use crate::solution::index::plane::{LINE, LINE_SLOTS, Plane, VACANT, WORD_SLOTS, WORDS};
use crate::solution::index::subsets::members;

const LINES: usize = WORDS / LINE;

/// Overwrites `parents`, marking the goat sets from which every drop leads to one that is marked in `children`.
/// Sets whose size is outside `goats` may be left as they are.
#[inline(always)]
pub(super) fn all(children: &Plane, parents: &mut Plane, goats: &RangeInclusive<u32>) {
    let (children, _) = children.words().as_chunks::<LINE>();
    for (number, line) in parents.words_mut().as_chunks_mut::<LINE>().0.iter_mut().enumerate() {
        let fewest = number.count_ones();
        if fewest > *goats.end() || fewest + ((WORD_SLOTS + LINE_SLOTS) as u32) < *goats.start() {
            continue;
        }
        let own = &children[number];
        let mut marks = [u64::MAX; LINE];
        for (slot, vacant) in VACANT.iter().enumerate() {
            for (mark, word) in marks.iter_mut().zip(own) {
                *mark &= word >> (1 << slot) | !vacant;
            }
        }
        for slot in 0..LINE_SLOTS {
            for (place, mark) in marks.iter_mut().enumerate() {
                *mark &= if place >> slot & 1 == 0 { own[place | 1 << slot] } else { u64::MAX };
            }
        }
        for slot in members((!number % LINES) as u32) {
            for (mark, word) in marks.iter_mut().zip(&children[number | 1 << slot]) {
                *mark &= word;
            }
        }
        *line = marks;
    }
}
