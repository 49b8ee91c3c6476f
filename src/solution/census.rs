//! Counts a layer's positions, each once however many mirror images it has.

use super::classes::{CLASS_COUNT, CLASSES};
use super::layer::Layer;
use crate::rules::{PointSet, Symmetry};

/// A count is `None` where the file does not store what it would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Census {
    pub(crate) layer: Layer,
    pub(crate) positions: u64,
    pub(crate) goat_wins: Option<u64>,
    pub(crate) tiger_wins: Option<u64>,
    pub(crate) longest_plies: Option<u16>,
}

impl Census {
    pub(super) fn new(layer: Layer) -> Self {
        let positions =
            (0..CLASS_COUNT).map(|class| distinct(class, layer, layer.sets(), |_| true));
        let positions = positions.sum();
        Self { layer, positions, goat_wins: None, tiger_wins: None, longest_plies: None }
    }

    pub(crate) fn draws(&self) -> Option<u64> {
        self.positions.checked_sub(self.goat_wins? + self.tiger_wins?)
    }
}

/// How many different positions a class's `marked` goat sets make, given that they are `sets`.
///
/// Where the tigers are themselves symmetric, some sets are images of each other. By Burnside's
/// lemma the answer is the mean, over those symmetries, of the sets that each leaves unchanged.
pub(super) fn distinct(
    class: usize,
    layer: Layer,
    sets: usize,
    marked: impl Fn(u32) -> bool,
) -> u64 {
    let tigers = CLASSES.get(class).tigers;
    let symmetries = Symmetry::ALL[1..].iter().filter(|it| it.points(tigers) == tigers);
    let unchanged = symmetries.clone().flat_map(|&symmetry| unchanged_by(symmetry, class));
    let counted =
        unchanged.filter(|&set| set.count_ones() == u32::from(layer.on_board()) && marked(set));
    ((sets + counted.count()) / (1 + symmetries.count())) as u64
}

/// Every union of the symmetry's cycles.
fn unchanged_by(symmetry: Symmetry, class: usize) -> Vec<u32> {
    let class = CLASSES.get(class);
    let (mut sets, mut left) = (vec![0], !class.tigers);
    while let Some(first) = left.next() {
        let images = std::iter::successors(Some(first), |&point| Some(symmetry.point(point)));
        let cycle: PointSet = images.take(4).collect();
        left = left - cycle;
        let slots = class.slots(cycle);
        sets = sets.iter().flat_map(|&set| [set, set | slots]).collect();
    }
    sets
}
