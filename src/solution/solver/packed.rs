//! A plane in three eighths of the space, which can still be read in any order.
//!
//! Of a plane's 32,768 words only some 4,000 differ. So each is kept once, and the plane becomes
//! a list of their numbers.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::cpu::prefetch;
use crate::solution::index::plane::{Plane, WORDS, smaller_than};

pub(super) struct PackedPlane {
    numbers: Box<[u16; WORDS]>,
    words: Box<[u64]>,
}

/// Either kind of plane, for reading.
#[derive(Clone, Copy)]
pub(super) struct PlaneView<'a> {
    numbers: &'a [u16; WORDS],
    words: &'a [u64],
}

impl PackedPlane {
    /// Keeps the sets whose size is in `goats`. Smaller ones are marked, since the tigers have
    /// then taken their last goat, and larger ones mean nothing.
    pub(super) fn new(plane: &Plane, goats: &RangeInclusive<u32>, scratch: &mut Plane) -> Self {
        let (marked, kept) = (smaller_than(*goats.start()), smaller_than(goats.end() + 1));
        let (mut numbers, words) = (Box::new([0; WORDS]), scratch.words_mut());
        let count = crate::cpu::with_simd(
            #[inline(always)]
            || {
                // A word whose place here was taken by another is merely kept twice.
                let (mut by_hash, mut count) = ([0_u16; WORDS], 1);
                words[0] = plane.words()[0] & kept[0] | marked[0];
                for (place, (number, word)) in numbers.iter_mut().zip(plane.words()).enumerate() {
                    let outside = place.count_ones() as usize % marked.len();
                    let word = word & kept[outside] | marked[outside];
                    let hash = (word ^ word >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    let latest = &mut by_hash[(hash >> (u64::BITS - WORDS.ilog2())) as usize];
                    if words[usize::from(*latest) % WORDS] != word {
                        (*latest, words[count % WORDS]) = (count as u16, word);
                        count += 1;
                    }
                    *number = *latest;
                }
                count
            },
        );
        Self { numbers, words: words[..count].into() }
    }
}

impl<'a> From<&'a PackedPlane> for PlaneView<'a> {
    fn from(plane: &'a PackedPlane) -> Self {
        Self { numbers: &plane.numbers, words: &plane.words }
    }
}

impl<'a> From<&'a Plane> for PlaneView<'a> {
    fn from(plane: &'a Plane) -> Self {
        static IN_ORDER: LazyLock<[u16; WORDS]> =
            LazyLock::new(|| std::array::from_fn(|it| it as u16));
        Self { numbers: &IN_ORDER, words: plane.words() }
    }
}

impl<'a> PlaneView<'a> {
    #[inline(always)]
    pub(super) fn word(self, place: u16) -> u64 {
        self.words[usize::from(self.numbers[usize::from(place) % WORDS])]
    }

    pub(super) fn prefetch(self) -> Prefetch<'a> {
        Prefetch { now: bytemuck::cast_slice(self.numbers), then: bytemuck::cast_slice(self.words) }
    }
}

/// Brings the next move's plane in from memory while the present move is being played.
#[derive(Default)]
pub(super) struct Prefetch<'a> {
    now: &'a [u8],
    then: &'a [u8],
}

impl Prefetch<'_> {
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        match self.now.split_first_chunk::<{ 4 * 64 }>() {
            Some((lines, rest)) => {
                lines.iter().step_by(64).for_each(prefetch);
                self.now = rest;
            }
            None => self.now = std::mem::take(&mut self.then),
        }
    }
}
