//! Plays every goat's step in every goat set of a class at once.
//!
//! A step from one slot to another adds the same number to every index that allows it, so it
//! reads the plane at a fixed distance.

use crate::solution::index::classes::{CLASSES, SLOTS};
use crate::solution::index::plane::{Plane, VACANT, WORD_SLOTS, WORDS};
use crate::solution::index::subsets::members;

/// So many words go through every step before the next are fetched.
const CHUNK: usize = 256;

#[derive(Clone, Copy)]
struct GoatStep {
    /// The bits of a word's number that the step concerns, and what they must be.
    concerned: usize,
    required: usize,
    /// The bits of such a word whose sets forbid it.
    forbidden: u64,
    /// How far on the child lies.
    words: isize,
    bits: u32,
}

impl GoatStep {
    fn new(from: usize, to: usize) -> Self {
        let (word, bit) = (|slot| (1_usize << slot) >> WORD_SLOTS, |slot| (1_u32 << slot) % 64);
        Self {
            concerned: word(from) | word(to),
            required: word(from),
            forbidden: VACANT.get(from).unwrap_or(&0) | VACANT.get(to).map_or(0, |vacant| !vacant),
            words: word(to) as isize - word(from) as isize,
            bits: bit(to).wrapping_sub(bit(from)) % 64,
        }
    }
}

/// Overwrites `parents`, marking the goat sets from which every step leads to one that is marked
/// in `children`. That includes those which have no step.
#[inline(always)]
pub(super) fn all(class: usize, children: &Plane, parents: &mut Plane) {
    let class = CLASSES.get(class);
    let targets = |from: usize| class.points[from].neighbours();
    let from_slot = |from| members(class.slots(targets(from))).map(move |to| (from, to));
    let steps: Vec<_> =
        (0..SLOTS).flat_map(from_slot).map(|(from, to)| GoatStep::new(from, to)).collect();
    for (first, chunk) in (0_usize..).step_by(CHUNK).zip(parents.words_mut().chunks_mut(CHUNK)) {
        chunk.fill(u64::MAX);
        // Each step is copied, or the compiler would fetch its fields again for every word.
        for &step in steps.iter().filter(|step| (first & step.concerned ^ step.required) < CHUNK) {
            // A word whose child would lie outside the plane does not allow the step.
            let start = first.max(step.words.min(0).unsigned_abs());
            let children = &children.words()[start.wrapping_add_signed(step.words).min(WORDS)..];
            let words = chunk[start - first..].iter_mut().zip(children);
            for (offset, (word, child)) in words.enumerate() {
                let allows = start.wrapping_add(offset) & step.concerned == step.required;
                *word &= child.rotate_right(step.bits) | if allows { step.forbidden } else { !0 };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solution::index::classes::{ALL_SLOTS, CLASS_COUNT};
    use crate::solution::solver::tests::noise;

    #[test]
    #[ignore = "needs the workshop feature"]
    fn a_goat_set_is_marked_where_every_step_is() {
        let mut random = fastrand::Rng::with_seed(3);
        let (children, mut parents) = (noise(&mut random, 5), noise(&mut random, 1));
        for number in (0..CLASS_COUNT).step_by(41) {
            all(number, &children, &mut parents);
            let class = CLASSES.get(number);
            let sets = std::iter::repeat_with(|| random.u32(..=ALL_SLOTS)).take(1000);
            for set in sets.chain([0, 1, ALL_SLOTS, ALL_SLOTS - 1, ALL_SLOTS >> 1]) {
                let expected = members(set).all(|from| {
                    let mut targets = members(class.slots(class.points[from].neighbours()) & !set);
                    targets.all(|to| children.get(set ^ 1 << from ^ 1 << to))
                });
                assert_eq!(parents.get(set), expected);
            }
        }
    }
}
