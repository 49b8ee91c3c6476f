//! Where the tigers themselves are symmetric, several goat sets of a class are one position.
//! The set with the least index stands for them all.

use super::classes::{CLASSES, SLOTS};
use crate::rules::{PointSet, Symmetry};

const THIRD: usize = SLOTS / 3;

/// The symmetries other than the identity that leave a class's tigers in place. Most have none.
pub(in crate::solution) struct Mirrors(Vec<Mirror>);

/// The image of each third of an index.
struct Mirror([[u32; 1 << THIRD]; 3]);

impl Mirrors {
    pub(in crate::solution) fn new(class: usize) -> Self {
        let class = CLASSES.get(class);
        let mirror = |symmetry: &Symmetry| {
            let images = class.points.map(|point| class.slots(PointSet::of(symmetry.point(point))));
            let mut thirds = [[0; 1 << THIRD]; 3];
            for (table, images) in thirds.iter_mut().zip(images.chunks(THIRD)) {
                for set in 1..table.len() {
                    table[set] = table[set & (set - 1)] | images[set.trailing_zeros() as usize];
                }
            }
            Mirror(thirds)
        };
        let keeps_tigers = |symmetry: &&Symmetry| symmetry.points(class.tigers) == class.tigers;
        Self(Symmetry::ALL[1..].iter().filter(keeps_tigers).map(mirror).collect())
    }

    pub(in crate::solution) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(in crate::solution) fn is_least(&self, index: u32) -> bool {
        self.0.iter().all(|mirror| mirror.image(index) >= index)
    }

    /// Whether it is plain that no index is least which is like this one from `first_slot` up.
    pub(in crate::solution) fn rule_out(&self, index: u32, first_slot: usize) -> bool {
        let tops = (first_slot..SLOTS).map(|slot| (1 << SLOTS) - (1 << slot));
        self.0.iter().any(|mirror| {
            let mut closed = tops.clone().filter(|&top| mirror.image(top) == top);
            closed.any(|top| mirror.image(index & top) < index & top)
        })
    }
}

impl Mirror {
    #[inline]
    fn image(&self, index: u32) -> u32 {
        let third =
            |number: usize| self.0[number][(index as usize >> (number * THIRD)) % (1 << THIRD)];
        third(0) | third(1) | third(2)
    }
}
