//! Counts what the planes hold, by the number of goats on the board.

use std::ops::Add;

use rayon::prelude::*;

use crate::solution::index::classes::{ALL_SLOTS, CLASS_COUNT, SLOTS};
use crate::solution::index::mirrors::Mirrors;
use crate::solution::index::plane::{Plane, WITH_GOATS};

/// By the size of the goat set.
#[derive(Clone, Copy, Default)]
pub(super) struct SizeCounts {
    pub(super) sets: [u64; SLOTS + 1],
    /// Mirror images count once.
    pub(super) positions: [u64; SLOTS + 1],
}

/// For each class whose tigers are symmetric, the goat sets that stand for their mirror images.
pub(super) struct PlaneCounter(Vec<Option<Plane>>);

impl PlaneCounter {
    pub(super) fn new() -> Self {
        let least = |class| {
            let mirrors = Mirrors::new(class);
            (!mirrors.is_empty()).then(|| {
                let mut plane = Plane::empty();
                (0..=ALL_SLOTS).for_each(|index| plane.set(index, mirrors.is_least(index)));
                plane
            })
        };
        Self((0..CLASS_COUNT).into_par_iter().map(least).collect())
    }

    pub(super) fn count(&self, class: usize, plane: &Plane) -> SizeCounts {
        let sets = by_size(plane, plane);
        let positions = self.0[class].as_ref().map_or(sets, |least| by_size(plane, least));
        SizeCounts { sets, positions }
    }

    /// Over every class.
    pub(super) fn total<'a>(&self, plane: impl Fn(usize) -> &'a Plane + Sync) -> SizeCounts {
        let each = (0..CLASS_COUNT).into_par_iter().map(|class| self.count(class, plane(class)));
        each.reduce(SizeCounts::default, Add::add)
    }
}

impl Add for SizeCounts {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for size in 0..=SLOTS {
            self.sets[size] += other.sets[size];
            self.positions[size] += other.positions[size];
        }
        self
    }
}

/// The sets that are marked in both planes.
fn by_size(plane: &Plane, mask: &Plane) -> [u64; SLOTS + 1] {
    crate::cpu::with_simd(
        #[inline(always)]
        || {
            let mut by_word = [[0_u64; 8]; SLOTS + 1];
            for (number, (word, mask)) in plane.words().iter().zip(mask.words()).enumerate() {
                for (count, bits) in
                    by_word[number.count_ones() as usize].iter_mut().zip(WITH_GOATS)
                {
                    *count = count.wrapping_add((word & mask & bits).count_ones().into());
                }
            }
            std::array::from_fn(|size| {
                (0..=size.min(7)).map(|inside| by_word[size - inside][inside]).sum()
            })
        },
    )
}
