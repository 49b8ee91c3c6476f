//! Solves placement for one aim, a round at a time, from the last drop back to the first.

use std::ops::RangeInclusive;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::transitions::TRANSITIONS;
use super::{Sliding, drops, tiger_moves};
use crate::rules::{GOATS, Rules};
use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::Aim;
use crate::solution::index::plane::Plane;

#[derive(Default)]
pub(in crate::solution) struct Placement {
    rules: Rules,
    in_hand: u8,
    /// By class, where the tigers reach their aim with `in_hand` goats in hand and goats to move.
    goats_to_move: Vec<Arc<Plane>>,
    spares: PlanePool,
}

/// Planes that have served their turn. Left to the allocator, they cost half as much memory again.
#[derive(Default)]
struct PlanePool(Mutex<Vec<Plane>>);

impl PlanePool {
    /// Its bits are arbitrary.
    fn take(&self) -> Plane {
        let spare = self.0.lock().unwrap_or_else(PoisonError::into_inner).pop();
        spare.unwrap_or_else(Plane::empty)
    }

    fn keep(&self, planes: impl IntoIterator<Item = Plane>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(planes);
    }
}

/// One class's share of a round.
pub(in crate::solution) struct SolvedClass<'a> {
    pub(in crate::solution) class: usize,
    pub(in crate::solution) tigers_to_move: &'a Plane,
    /// A ply earlier, so with one more goat in hand.
    #[cfg(any(test, feature = "workshop"))]
    pub(in crate::solution) goats_to_move: &'a Plane,
}

impl Placement {
    /// At the end of placement, with the sliding positions solved as `goats_to_move`.
    #[cfg(feature = "workshop")]
    pub(super) fn before(rules: Rules, goats_to_move: Vec<Plane>, spares: Vec<Plane>) -> Self {
        let goats_to_move = goats_to_move.into_iter().map(Arc::new).collect();
        Self { rules, in_hand: 0, goats_to_move, spares: PlanePool(Mutex::new(spares)) }
    }

    /// Goes back to the end of the five-capture game's placement, to solve for `aim`.
    pub(in crate::solution) fn start(&mut self, sliding: &Sliding, aim: Aim) {
        self.spares.keep(self.goats_to_move.drain(..).filter_map(Arc::into_inner));
        let plane = |class| {
            let mut plane = self.spares.take();
            sliding.fill(&mut plane, class, aim);
            mark_last_capture(&mut plane, self.rules, 0);
            Arc::new(plane)
        };
        self.goats_to_move = (0..CLASS_COUNT).into_par_iter().map(plane).collect();
        self.in_hand = 0;
    }

    /// What `read` makes of some classes' planes for the tigers' turn in the next round.
    pub(in crate::solution) fn peek<T>(
        &self,
        classes: &[usize],
        read: impl FnOnce(&[Plane]) -> T,
    ) -> T {
        let solve = |&class| self.tigers_turn(class, &children(&self.goats_to_move, class));
        let planes: Vec<_> = classes.par_iter().map(solve).collect();
        let reading = read(&planes);
        self.spares.keep(planes);
        reading
    }

    /// Solves the next round back: on the first call the tigers move with no goat in hand, on the
    /// second with one, and so on. Gives what `read` makes of each class, in order.
    pub(in crate::solution) fn step_back<T: Send>(
        &mut self,
        read: impl Fn(SolvedClass) -> T + Sync,
    ) -> Vec<T> {
        // Each job owns a share of the planes that it needs. A plane is thus freed as soon as its
        // last neighbour is done, and two whole rounds are never in memory together.
        let planes = std::mem::take(&mut self.goats_to_move);
        let jobs: Vec<_> =
            (0..CLASS_COUNT).map(|class| (class, children(&planes, class))).collect();
        drop(planes);

        let run = |(class, children): (usize, Vec<Arc<Plane>>)| {
            let tigers = self.tigers_turn(class, &children);
            self.spares.keep(children.into_iter().filter_map(Arc::into_inner));
            let goats = self.goats_turn_before(&tigers);
            let reading = read(SolvedClass {
                class,
                tigers_to_move: &tigers,
                #[cfg(any(test, feature = "workshop"))]
                goats_to_move: &goats,
            });
            self.spares.keep([tigers]);
            (class, (Arc::new(goats), reading))
        };
        let mut results: Vec<_> = jobs.into_iter().par_bridge().map(run).collect();
        results.sort_unstable_by_key(|&(class, _)| class);
        let readings;
        (self.goats_to_move, readings) = results.into_iter().map(|(_, result)| result).unzip();
        self.in_hand += 1;
        readings
    }

    fn tigers_turn(&self, class: usize, children: &[Arc<Plane>]) -> Plane {
        let (mut plane, goats) = (self.spares.take(), on_board(self.rules, self.in_hand));
        tiger_moves::any(class, |number| &children[number], &mut plane, &goats);
        plane
    }

    /// Every drop must leave them one.
    fn goats_turn_before(&self, tigers_to_move: &Plane) -> Plane {
        let (mut plane, in_hand) = (self.spares.take(), self.in_hand + 1);
        crate::cpu::with_simd(
            #[inline(always)]
            || {
                drops::all(tigers_to_move, &mut plane, &on_board(self.rules, in_hand));
                mark_last_capture(&mut plane, self.rules, in_hand);
            },
        );
        plane
    }
}

fn children(planes: &[Arc<Plane>], class: usize) -> Vec<Arc<Plane>> {
    TRANSITIONS[class].iter().map(|transition| planes[transition.child].clone()).collect()
}

/// How many goats can be on the board of a running game.
pub(super) fn on_board(rules: Rules, in_hand: u8) -> RangeInclusive<u32> {
    let placed = GOATS - in_hand;
    placed.saturating_sub(rules.captures_to_win() - 1).into()..=placed.into()
}

#[inline(always)]
pub(super) fn mark_last_capture(plane: &mut Plane, rules: Rules, in_hand: u8) {
    if let Some(survivors) = (GOATS - in_hand).checked_sub(rules.captures_to_win()) {
        drops::mark_size(plane, survivors.into());
    }
}
