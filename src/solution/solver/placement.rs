//! Solves placement for one aim, a round at a time, from the last drop back to the first.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rayon::prelude::*;

use super::links::LINKS;
use super::{Sliding, drops, tiger_moves};
use crate::rules::{GOATS, Side};
use crate::solution::classes::CLASS_COUNT;
use crate::solution::layer::MOST_TAKEN;
use crate::solution::plane::Plane;
use crate::solution::{Aim, vectors};

pub(in crate::solution) struct Placement {
    in_hand: u8,
    /// By class, where the tigers reach their aim with `in_hand` goats in hand and goats to move.
    goats_to_move: Vec<Arc<Plane>>,
}

/// One class's share of a round.
pub(in crate::solution) struct Solved<'a> {
    pub(in crate::solution) class: usize,
    pub(in crate::solution) tigers_to_move: &'a Plane,
    /// A ply earlier, so with one more goat in hand.
    pub(in crate::solution) goats_to_move: &'a Plane,
}

impl Placement {
    pub(in crate::solution) fn new(sliding: &Sliding, aim: Aim) -> Self {
        let plane = |class| {
            let mut plane = sliding.plane(class, Side::Goat, aim);
            mark_last_capture(&mut plane, 0);
            Arc::new(plane)
        };
        Self { in_hand: 0, goats_to_move: (0..CLASS_COUNT).into_par_iter().map(plane).collect() }
    }

    /// One class's plane for the tigers' turn in the next round.
    pub(in crate::solution) fn peek(&self, class: usize) -> Plane {
        solve_class(class, &children(&self.goats_to_move, class), self.in_hand).0
    }

    /// Solves the next round back: on the first call the tigers move with no goat in hand, on the
    /// second with one, and so on. Gives what `read` makes of each class, in order.
    pub(in crate::solution) fn step_back<T: Send>(
        &mut self,
        read: impl Fn(Solved) -> T + Sync,
    ) -> Vec<T> {
        // Each job owns a share of the planes that it needs. A plane is thus freed as soon as its
        // last neighbour is done, and two whole rounds are never in memory together.
        let planes = std::mem::take(&mut self.goats_to_move);
        let jobs: Vec<_> =
            (0..CLASS_COUNT).map(|class| (class, children(&planes, class))).collect();
        drop(planes);

        let in_hand = self.in_hand;
        let run = |(class, children): (usize, Vec<Arc<Plane>>)| {
            let (tigers_to_move, goats_to_move) = solve_class(class, &children, in_hand);
            drop(children);
            let solved =
                Solved { class, tigers_to_move: &tigers_to_move, goats_to_move: &goats_to_move };
            let reading = read(solved);
            (class, (Arc::new(goats_to_move), reading))
        };
        let mut results: Vec<_> = jobs.into_iter().par_bridge().map(run).collect();
        results.sort_unstable_by_key(|&(class, _)| class);
        let readings;
        (self.goats_to_move, readings) = results.into_iter().map(|(_, result)| result).unzip();
        self.in_hand += 1;
        readings
    }
}

fn children(planes: &[Arc<Plane>], class: usize) -> Vec<Arc<Plane>> {
    LINKS[class].iter().map(|link| planes[link.child].clone()).collect()
}

/// The tigers need one move that reaches their aim. Before that, every drop must allow one.
fn solve_class(class: usize, children: &[Arc<Plane>], in_hand: u8) -> (Plane, Plane) {
    vectors::widest(
        #[inline(always)]
        || {
            let mut tigers_to_move = Plane::empty();
            for (link, child) in LINKS[class].iter().zip(children) {
                tiger_moves::add(link, child, &mut tigers_to_move, &on_board(in_hand));
            }
            let mut goats_to_move = drops::all(&tigers_to_move, &on_board(in_hand + 1));
            mark_last_capture(&mut goats_to_move, in_hand + 1);
            (tigers_to_move, goats_to_move)
        },
    )
}

/// How many goats can be on the board of a running game.
fn on_board(in_hand: u8) -> RangeInclusive<u32> {
    let placed = GOATS - in_hand;
    placed.saturating_sub(MOST_TAKEN).into()..=placed.into()
}

#[inline(always)]
fn mark_last_capture(plane: &mut Plane, in_hand: u8) {
    if let Some(survivors) = (GOATS - in_hand).checked_sub(MOST_TAKEN + 1) {
        drops::mark_size(plane, survivors.into());
    }
}
