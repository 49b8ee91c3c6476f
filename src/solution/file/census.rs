//! Counts a layer's positions, each once however many mirror images it has.

use rayon::prelude::*;

use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::Layer;
use crate::solution::index::mirrors::Mirrors;

/// A count is `None` where the file does not store what it would take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Census {
    pub layer: Layer,
    pub positions: u64,
    pub goat_wins: Option<u64>,
    pub tiger_wins: Option<u64>,
    pub longest_plies: Option<u16>,
}

impl Census {
    pub(in crate::solution) fn new(layer: Layer) -> Self {
        let positions = (0..CLASS_COUNT)
            .into_par_iter()
            .map(|class| distinct(class, layer, || layer.sets(), |_| true));
        let positions = positions.sum();
        Self { layer, positions, goat_wins: None, tiger_wins: None, longest_plies: None }
    }

    pub fn draws(&self) -> Option<u64> {
        self.positions.checked_sub(self.goat_wins? + self.tiger_wins?)
    }
}

/// How many different positions a class's `marked` goat sets make. In most classes that is the
/// number of those sets, which `sets` may have a quick way to count.
pub(in crate::solution) fn distinct(
    class: usize,
    layer: Layer,
    sets: impl FnOnce() -> usize,
    marked: impl Fn(u32) -> bool,
) -> u64 {
    let mirrors = Mirrors::new(class);
    let one_by_one = || layer.indices().filter(|&it| mirrors.is_least(it) && marked(it)).count();
    (if mirrors.is_empty() { sets() } else { one_by_one() }) as u64
}
