//! The 1,666 ways to place four tigers, up to symmetry, and how each numbers its goat sets.
//!
//! A class calls its 21 free points *slots*. A goat set is then a 21-bit number, its *index*.
//! The file depends on the order of the classes and of the slots, so neither may change.

use std::sync::LazyLock;

use super::subsets::{self, members};
use crate::rules::{Point, PointSet, Symmetry};

pub(in crate::solution) const CLASS_COUNT: usize = 1666;
pub(in crate::solution) const SLOTS: usize = 21;
pub(in crate::solution) const ALL_SLOTS: u32 = (1 << SLOTS) - 1;

/// The points in the order in which they become slots. Points that a symmetry exchanges stand
/// together, so that turning the board seldom moves a slot into or out of a word's six.
const SLOT_ORDER: [u8; Point::COUNT] =
    [1, 3, 9, 19, 23, 21, 15, 5, 0, 4, 24, 20, 2, 14, 22, 10, 7, 13, 17, 11, 6, 8, 18, 16, 12];

pub(in crate::solution) struct Class {
    pub(in crate::solution) tigers: PointSet,
    pub(in crate::solution) points: [Point; SLOTS],
    /// For each tiger, last first, the places before its own in `SLOT_ORDER`.
    before_tigers: [u32; 4],
}

/// A class, and the symmetries that carry some four tigers onto that class's own.
#[derive(Clone, Copy)]
pub(in crate::solution) struct Orientation {
    class: u16,
    /// A bit for each.
    symmetries: u8,
}

pub(in crate::solution) struct Classes {
    all: Vec<Class>,
    /// By the rank of the tigers' points.
    orientations: Vec<Orientation>,
    /// By symmetry and byte of a point set: those points' images, as places in `SLOT_ORDER`.
    places: [[[u32; 256]; 4]; 8],
}

pub(in crate::solution) static CLASSES: LazyLock<Classes> = LazyLock::new(Classes::new);

impl Classes {
    fn new() -> Self {
        let (mut all, mut orientations) = (Vec::<Class>::new(), Vec::<Orientation>::new());
        for tigers in subsets::of_size(4, Point::COUNT).map(PointSet::from_bits) {
            let images = Symmetry::ALL.map(|symmetry| symmetry.points(tigers));
            let least = images.into_iter().fold(tigers, Ord::min);
            let symmetries = images.iter().rfold(0, |set, &it| set << 1 | u8::from(it == least));
            let class = if least == tigers {
                all.push(Class::new(tigers));
                all.len() as u16 - 1
            } else {
                orientations[subsets::rank(least.bits())].class
            };
            orientations.push(Orientation { class, symmetries });
        }
        let places = Symmetry::ALL.map(|symmetry| {
            std::array::from_fn(|byte| {
                std::array::from_fn(|bits| {
                    places(symmetry.points(PointSet::from_bits((bits as u32) << (8 * byte))))
                })
            })
        });
        Self { all, orientations, places }
    }

    pub(in crate::solution) fn get(&self, class: usize) -> &Class {
        &self.all[class]
    }

    #[inline]
    pub(in crate::solution) fn orientation(&self, tigers: PointSet) -> Orientation {
        self.orientations[subsets::rank(tigers.bits())]
    }

    /// The index of `goats`, which stand among the tigers that gave `orientation`. Where there are
    /// several, the least.
    #[inline]
    pub(in crate::solution) fn index(&self, orientation: Orientation, goats: PointSet) -> u32 {
        let images = members(orientation.symmetries.into()).map(|number| self.image(number, goats));
        self.all[orientation.class()].without_tigers(images.fold(u32::MAX, Ord::min))
    }

    /// Every point is carried by the same symmetry.
    pub(in crate::solution) fn slot(&self, orientation: Orientation, point: Point) -> usize {
        let place =
            self.image(orientation.symmetries.trailing_zeros() as usize, PointSet::of(point));
        self.all[orientation.class()].without_tigers(place).trailing_zeros() as usize
    }

    #[inline]
    fn image(&self, symmetry: usize, points: PointSet) -> u32 {
        let bytes = self.places[symmetry % 8].iter().zip(points.bits().to_le_bytes());
        bytes.fold(0, |places, (table, byte)| places | table[usize::from(byte)])
    }
}

impl Orientation {
    pub(in crate::solution) fn class(self) -> usize {
        usize::from(self.class)
    }
}

impl Class {
    fn new(tigers: PointSet) -> Self {
        let ordered = SLOT_ORDER.iter().filter_map(|&index| Point::from_index(index.into()));
        let free: Vec<_> = ordered.filter(|&point| !tigers.contains(point)).collect();
        let taken: Vec<_> = members(places(tigers)).collect();
        Self {
            tigers,
            points: std::array::from_fn(|slot| free[slot]),
            before_tigers: std::array::from_fn(|tiger| (1 << taken[3 - tiger]) - 1),
        }
    }

    /// Turns places in `SLOT_ORDER` into slots.
    #[inline]
    fn without_tigers(&self, places: u32) -> u32 {
        let close_gap = |places, before: &u32| (places & before) | (places >> 1 & !before);
        self.before_tigers.iter().fold(places, close_gap)
    }

    /// The slots of those `points` that are free.
    pub(in crate::solution) fn slots(&self, points: PointSet) -> u32 {
        (0..SLOTS).filter(|&slot| points.contains(self.points[slot])).map(|slot| 1 << slot).sum()
    }
}

fn places(points: PointSet) -> u32 {
    let marks = SLOT_ORDER.iter().enumerate();
    marks.map(|(place, &index)| (points.bits() >> index & 1) << place).sum()
}
