//! Plays one tiger move in every goat set of a class at once.
//!
//! A plane is the truth table of a function of 21 slots, and the move only renames the slots.
//! Renaming those that choose a word is a matter of fetching other words. Renaming those within
//! a word takes a few shifts and masks, which the compiler applies to many words at a time.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::packed::{PlaneView, Prefetch};
use super::transitions::{TRANSITIONS, Transition};
use crate::solution::index::classes::SLOTS;
use crate::solution::index::plane::{Plane, VACANT, WORD_SLOTS, WORDS, smaller_than};
use crate::solution::index::subsets::members;

const LANE_SLOTS: usize = 5;
const LANES: usize = 1 << LANE_SLOTS;
const MOST_ROWS: usize = 1 << WORD_SLOTS;
/// The two slots just above the word's are those that most often cross into it. While the moves
/// are summed they are rotated to the top of a word's number, so that most rows lie in one piece.
const ROTATION: usize = 2;

/// Words that all go through the same shifts and masks.
type WordRow = [u64; LANES];

/// What some slots add to a word's number, in the child's plane and in the parent's.
#[derive(Clone, Copy, Default)]
struct WordOffset {
    child: u16,
    parent: u16,
}

/// How to carry a child's plane over to its parent, a tile of rows at a time.
struct Permutation {
    tiles: ArrayVec<WordOffset, { WORDS / LANES }>,
    rows: ArrayVec<WordOffset, MOST_ROWS>,
    lanes: ArrayVec<WordOffset, LANES>,
    /// For each bit of a row's number, the slot within the word that it changes places with.
    crossings: ArrayVec<usize, WORD_SLOTS>,
    /// Pairs of slots within the word to exchange after that, the lower first.
    swaps: ArrayVec<(usize, usize), WORD_SLOTS>,
}

/// Overwrites `parent`, marking each goat set of `class` from which some move leads to one that is
/// marked. `child` gives the plane that each of the class's transitions leads to, by its number.
/// Sets whose size is outside `goats` are marked from the start, which saves working on them.
pub(super) fn any<'a>(
    class: usize,
    child: impl Fn(usize) -> PlaneView<'a>,
    parent: &mut Plane,
    scratch: &mut Plane,
    goats: &RangeInclusive<u32>,
) {
    let transitions = &TRANSITIONS[class];
    let (marked, kept) = (smaller_than(*goats.start()), smaller_than(goats.end() + 1));
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            for (number, word) in scratch.words_mut().iter_mut().enumerate() {
                let outside = number.count_ones() as usize % marked.len();
                *word = marked[outside] | !kept[outside];
            }
            for (number, transition) in transitions.iter().enumerate() {
                let next = (number + 1 < transitions.len()).then(|| child(number + 1).prefetch());
                add(transition, child(number), scratch, next.unwrap_or_default());
            }
            let (groups, _) = parent.words_mut().as_chunks_mut::<{ 1 << ROTATION }>();
            for (number, group) in groups.iter_mut().enumerate() {
                *group =
                    std::array::from_fn(|top| scratch.words()[top * (WORDS >> ROTATION) + number]);
            }
        },
    );
}

/// What some slots add to a word's number in the rotated plane.
fn rotated(slots: u32) -> u16 {
    let number = slots as usize >> WORD_SLOTS;
    ((number >> ROTATION) + number % (1 << ROTATION) * (WORDS >> ROTATION)) as u16
}

/// Marks in the rotated `parent` each goat set from which `transition` leads to one that is marked
/// in `child`.
#[inline(always)]
fn add(transition: &Transition, child: PlaneView, parent: &mut Plane, mut next: Prefetch) {
    let Permutation { tiles, rows, lanes, crossings, swaps } = &Permutation::new(transition);
    let lanes: [WordOffset; LANES] = std::array::from_fn(|lane| lanes[lane]);
    let (parent, is_in_one_piece) =
        (parent.words_mut(), usize::from(lanes[LANES - 1].parent) < LANES);

    // In the child both points are vacant. The parent has the prey back.
    let vacated = transition.landing | transition.prey;
    let keep = members(vacated % 64).fold(u64::MAX, |keep, slot| keep & VACANT[slot]);
    let (prey_word, prey_shift) = (rotated(transition.prey), transition.prey % 64);
    let vacated = rotated(vacated);

    let mut buffer = [[0; LANES]; MOST_ROWS];
    let buffer = &mut buffer[..rows.len()];
    for tile in tiles {
        let is_full = |row: &WordOffset| {
            let start = tile.parent | row.parent | prey_word;
            let is_full = |marks: u64| keep << prey_shift & !marks == 0;
            if is_in_one_piece {
                let row = &parent.as_chunks::<LANES>().0[usize::from(start) % WORDS / LANES];
                is_full(row.iter().fold(u64::MAX, |all, marks| all & marks))
            } else {
                lanes.iter().all(|lane| is_full(parent[usize::from(start | lane.parent) % WORDS]))
            }
        };
        // Often the earlier moves have marked all that this one could.
        if rows.iter().filter(|row| row.parent & vacated == 0).all(is_full) {
            continue;
        }
        for (words, row) in buffer.iter_mut().zip(rows) {
            next.advance();
            // Lanes are sums of slots, so eight offsets serve for all and stay in registers.
            for (words, group) in
                words.as_chunks_mut::<8>().0.iter_mut().zip(lanes.iter().step_by(8))
            {
                let start = tile.child | row.child | group.child;
                for (word, lane) in words.iter_mut().zip(&lanes) {
                    *word = child.word(start | lane.child);
                }
            }
        }
        for (row_bit, &slot) in crossings.iter().enumerate() {
            cross(buffer, 1 << row_bit, slot);
        }
        for (words, row) in buffer.iter_mut().zip(rows) {
            if row.parent & vacated != 0 {
                continue;
            }
            for &(lower, higher) in swaps {
                swap(words, lower, higher);
            }
            for word in words.iter_mut() {
                *word = (*word & keep) << prey_shift;
            }
            let start = tile.parent | row.parent | prey_word;
            if is_in_one_piece {
                let row =
                    &mut parent.as_chunks_mut::<LANES>().0[usize::from(start) % WORDS / LANES];
                row.iter_mut().zip(&*words).for_each(|(marks, word)| *marks |= word);
            } else {
                for (word, lane) in words.iter().zip(&lanes) {
                    parent[usize::from(start | lane.parent) % WORDS] |= word;
                }
            }
        }
    }
}

/// Exchanges `slot`, within the word, with the slot that tells rows `distance` apart.
#[inline(always)]
fn cross(rows: &mut [WordRow], distance: usize, slot: usize) {
    let (shift, mask) = (1 << slot, VACANT[slot]);
    for group in rows.chunks_exact_mut(2 * distance) {
        let (without, with) = group.split_at_mut(distance);
        for (without, with) in without.iter_mut().zip(with) {
            for (without, with) in without.iter_mut().zip(with) {
                let differing = (*without >> shift ^ *with) & mask;
                *without ^= differing << shift;
                *with ^= differing;
            }
        }
    }
}

#[inline(always)]
fn swap(words: &mut WordRow, lower: usize, higher: usize) {
    let (shift, mask) = ((1 << higher) - (1 << lower), VACANT[higher] & !VACANT[lower]);
    for word in words {
        let differing = (*word ^ *word >> shift) & mask;
        *word ^= differing ^ differing << shift;
    }
}

impl Permutation {
    fn new(transition: &Transition) -> Self {
        let child_slot = |slot: usize| usize::from(transition.child_slots[slot]);
        let offset = |child: usize, parent: usize| WordOffset {
            child: 1 << (child - WORD_SLOTS),
            parent: rotated(1 << parent),
        };
        let entering = (0..WORD_SLOTS).filter(|&slot| child_slot(slot) >= WORD_SLOTS);
        let leaving = (WORD_SLOTS..SLOTS).filter(|&slot| child_slot(slot) < WORD_SLOTS);
        let pairs = entering.zip(leaving);

        // The parent's slot that stands at each place in the word, once the crossings are made.
        let mut held = transition.parent_slots().map(usize::from);
        for (entering, leaving) in pairs.clone() {
            held[child_slot(leaving)] = entering;
        }
        let mut swaps = ArrayVec::new();
        for place in 0..WORD_SLOTS {
            if let Some(found) = (place + 1..WORD_SLOTS).find(|&other| held[other] == place) {
                held.swap(place, found);
                swaps.push((place, found));
            }
        }

        let outside = (WORD_SLOTS + ROTATION..SLOTS)
            .chain(WORD_SLOTS..WORD_SLOTS + ROTATION)
            .filter(|&slot| child_slot(slot) >= WORD_SLOTS)
            .filter(|&slot| (transition.landing | transition.prey) >> slot & 1 == 0)
            .map(|slot| offset(child_slot(slot), slot));
        Self {
            tiles: combinations(outside.clone().skip(LANE_SLOTS)),
            lanes: combinations(outside.take(LANE_SLOTS)),
            rows: combinations(pairs.clone().map(|(into, out)| offset(child_slot(into), out))),
            crossings: pairs.map(|(_, leaving)| child_slot(leaving)).collect(),
            swaps,
        }
    }
}

/// The sum of every subset of `slots`, counting in binary.
fn combinations<const MOST: usize>(
    slots: impl Iterator<Item = WordOffset>,
) -> ArrayVec<WordOffset, MOST> {
    let mut sums = ArrayVec::new();
    sums.push(WordOffset::default());
    for slot in slots {
        for earlier in 0..sums.len() {
            let WordOffset { child, parent } = sums[earlier];
            sums.push(WordOffset { child: child | slot.child, parent: parent | slot.parent });
        }
    }
    sums
}
