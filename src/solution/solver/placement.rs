//! Solves placement for one aim, a round at a time, from the last drop back to the first.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;

use super::packed::PackedPlane;
use super::transitions::TRANSITIONS;
use super::{drops, tiger_moves};
use crate::rules::{GOATS, Rules};
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::plane::Plane;

pub(in crate::solution) struct Placement {
    rules: Rules,
    in_hand: u8,
    /// By class, where the tigers reach their aim with `in_hand` goats in hand and goats to move.
    goats_to_move: Vec<Arc<PackedPlane>>,
}

/// The order of the classes in a round. Each is the one that needs the fewest planes not yet
/// touched, which lets the old round's planes go sooner.
static ORDER: LazyLock<Vec<usize>> = LazyLock::new(|| {
    let (mut left, mut touched) = (Vec::from_iter(0..CLASS_COUNT), [false; CLASS_COUNT]);
    let next = || {
        let untouched = |class: usize| TRANSITIONS[class].iter().filter(|it| !touched[it.child]);
        let class = left.remove((0..left.len()).min_by_key(|&it| untouched(left[it]).count())?);
        TRANSITIONS[class].iter().for_each(|it| touched[it.child] = true);
        Some(class)
    };
    std::iter::from_fn(next).collect()
});

impl Placement {
    /// At the end of placement. `sliding` gives a class's solved plane, with goats to move.
    pub(in crate::solution) fn new(
        rules: Rules,
        sliding: impl Fn(usize, &mut Plane) + Sync,
    ) -> Self {
        let pack = |[plane, scratch]: &mut [Plane; 2], class| {
            sliding(class, plane);
            Arc::new(PackedPlane::new(plane, &on_board(rules, 0), scratch))
        };
        let goats_to_move = (0..CLASS_COUNT).into_par_iter().map_init(planes, pack).collect();
        Self { rules, in_hand: 0, goats_to_move }
    }

    /// A class's plane for the tigers' turn in the next round.
    pub(in crate::solution) fn peek(&self, class: usize) -> Plane {
        let [mut tigers, mut scratch] = planes();
        self.tigers_turn(class, &children(&self.goats_to_move, class), &mut tigers, &mut scratch);
        tigers
    }

    /// Solves the next round back: on the first call the tigers move with no goat in hand, on the
    /// second with one, and so on. Gives what `read` makes of each class, in order. It is shown
    /// the plane for the tigers' turn, and that for the goats' turn before it.
    pub(in crate::solution) fn step_back<T: Send>(
        &mut self,
        read: impl Fn(usize, &Plane, &Plane) -> T + Sync,
    ) -> Vec<T> {
        // Each job owns a share of the planes that it needs. A plane is thus freed as soon as its
        // last neighbour is done, and two whole rounds are never in memory together.
        let old = std::mem::take(&mut self.goats_to_move);
        let jobs: Vec<_> = ORDER.iter().map(|&class| (class, children(&old, class))).collect();
        drop(old);

        let sizes = on_board(self.rules, self.in_hand + 1);
        let run = |[tigers, goats]: &mut [Plane; 2], (class, children): (usize, Vec<_>)| {
            self.tigers_turn(class, &children, tigers, goats);
            drop(children);
            crate::cpu::with_simd(
                #[inline(always)]
                || drops::all(tigers, goats, &sizes),
            );
            let reading = read(class, tigers, goats);
            (class, (Arc::new(PackedPlane::new(goats, &sizes, tigers)), reading))
        };
        let mut results: Vec<_> = jobs.into_iter().par_bridge().map_init(planes, run).collect();
        results.sort_unstable_by_key(|&(class, _)| class);
        let readings;
        (self.goats_to_move, readings) = results.into_iter().map(|(_, result)| result).unzip();
        self.in_hand += 1;
        readings
    }

    fn tigers_turn(
        &self,
        class: usize,
        children: &[Arc<PackedPlane>],
        plane: &mut Plane,
        scratch: &mut Plane,
    ) {
        let goats = on_board(self.rules, self.in_hand);
        tiger_moves::any(class, |number| (&*children[number]).into(), plane, scratch, &goats);
    }
}

pub(super) fn planes() -> [Plane; 2] {
    [Plane::empty(), Plane::empty()]
}

fn children(planes: &[Arc<PackedPlane>], class: usize) -> Vec<Arc<PackedPlane>> {
    TRANSITIONS[class].iter().map(|transition| planes[transition.child].clone()).collect()
}

/// How many goats can be on the board of a running game.
pub(super) fn on_board(rules: Rules, in_hand: u8) -> RangeInclusive<u32> {
    let placed = GOATS - in_hand;
    placed.saturating_sub(rules.captures_to_win() - 1).into()..=placed.into()
}
