//! Solves sliding for one aim and any capture target, a ply at a time, in two bits a position.
//!
//! Every position starts as a draw. Each sweep works out one side's planes from the other's, so
//! the positions that change in it are those that end in just so many plies.

use std::ops::Range;

use rayon::prelude::*;

use super::goat_steps;
use crate::cpu::with_simd;
use crate::rules::{Rules, Side};
use crate::solution::index::classes::{CLASS_COUNT, SLOTS};
use crate::solution::index::layer::TigerAim;
use crate::solution::index::plane::{Plane, WITH_GOATS, WORD_SLOTS, smaller_than};
use crate::solution::index::subsets::members;
use crate::solution::solver::placement::{self, Placement, on_board};
use crate::solution::solver::tiger_moves;
use crate::solution::solver::transitions::{TRANSITIONS, Transition};

/// Up to so many changes are cheaper to follow one by one than a class is to work out afresh.
const FEW: usize = 12_000;

pub(super) struct Sweeps {
    rules: Rules,
    /// What a plane holds for a draw.
    drawn: bool,
    /// The goat sets of an unfinished game.
    running: Plane,
    /// Where the tigers reach their aim, as far as is known, by class.
    goats_to_move: Vec<Plane>,
    tigers_to_move: Vec<Plane>,
    /// By class, in the latest sweep. Empty before the first.
    changes: Vec<Changes>,
    /// Whose planes the next sweep works out.
    turn: Side,
}

struct Changes {
    /// A bit for each size of goat set that changed.
    sizes: u32,
    /// The sets, unless they are more than [`FEW`].
    sets: Option<Vec<u32>>,
}

impl Sweeps {
    pub(super) fn new(rules: Rules, aim: TigerAim) -> Self {
        let drawn = aim == TigerAim::Survive;
        let planes = || {
            let plane = |_| {
                let mut plane = Plane::empty();
                plane.words_mut().fill(if drawn { u64::MAX } else { 0 });
                mark_sizes(&mut plane, 0..*on_board(rules, 0).start());
                plane
            };
            (0..CLASS_COUNT).into_par_iter().map(plane).collect()
        };
        let mut running = Plane::empty();
        let sizes = on_board(rules, 0);
        mark_sizes(&mut running, *sizes.start()..sizes.end() + 1);
        // At ply 0 the loser is to move.
        let turn = if drawn { Side::Tiger } else { Side::Goat };
        let (goats_to_move, tigers_to_move) = (planes(), planes());
        Self { rules, drawn, running, goats_to_move, tigers_to_move, changes: Vec::new(), turn }
    }

    /// Decides the next ply's positions. Gives whose turn it is in them, and a bit for each number
    /// of goats that they have on the board.
    pub(super) fn sweep(&mut self) -> (Side, u32) {
        let turn = self.turn;
        let mut planes = std::mem::take(self.planes_mut(turn));
        let update = |scratch: &mut [Plane; 2], (class, plane)| match turn {
            Side::Goat => self.goats_turn(class, plane, &mut scratch[0]),
            Side::Tiger => self.tigers_turn(class, plane, scratch),
        };
        self.changes =
            planes.par_iter_mut().enumerate().map_init(placement::planes, update).collect();
        *self.planes_mut(turn) = planes;
        self.turn = turn.other();
        (turn, self.changes.iter().fold(0, |sizes, changes| sizes | changes.sizes))
    }

    pub(super) fn has_changed(&self, class: usize) -> bool {
        self.changes.get(class).is_none_or(|changes| changes.sizes != 0)
    }

    pub(super) fn planes(&self, turn: Side) -> &[Plane] {
        if turn == Side::Goat { &self.goats_to_move } else { &self.tigers_to_move }
    }

    fn planes_mut(&mut self, turn: Side) -> &mut Vec<Plane> {
        if turn == Side::Goat { &mut self.goats_to_move } else { &mut self.tigers_to_move }
    }

    pub(super) fn into_placement(self) -> Placement {
        drop(self.tigers_to_move);
        let solved = self.goats_to_move;
        Placement::new(self.rules, |class, plane| *plane.words_mut() = *solved[class].words())
    }

    fn goats_turn(&self, class: usize, plane: &mut Plane, scratch: &mut Plane) -> Changes {
        if !self.has_changed(class) {
            return Changes { sizes: 0, sets: Some(Vec::new()) };
        }
        with_simd(
            #[inline(always)]
            || goat_steps::all(class, &self.tigers_to_move[class], scratch),
        );
        let Changes { sizes, sets } = self.adopt(scratch, plane, FEW);
        // The first sweep's list would lack the games that the last capture has ended.
        Changes { sizes, sets: sets.filter(|_| !self.changes.is_empty()) }
    }

    fn tigers_turn(
        &self,
        class: usize,
        plane: &mut Plane,
        [new, scratch]: &mut [Plane; 2],
    ) -> Changes {
        let transitions = &TRANSITIONS[class];
        let listed = |transition: &Transition| {
            self.changes.get(transition.child)?.sets.as_ref().map(Vec::len)
        };
        if transitions.iter().map(listed).sum::<Option<usize>>().is_some_and(|all| all < 4 * FEW) {
            return self.follow_changes(transitions, plane);
        }
        let child = |number: usize| (&self.goats_to_move[transitions[number].child]).into();
        tiger_moves::any(class, child, new, scratch, &on_board(self.rules, 0));
        self.adopt(new, plane, 0)
    }

    /// The tigers' turn, for only those goat sets from which a move leads to a changed one.
    fn follow_changes(&self, transitions: &[Transition], plane: &mut Plane) -> Changes {
        let mut sizes = 0;
        for transition in transitions {
            let (slots, vacated) = (transition.parent_slots(), transition.vacated());
            let changed = self.changes[transition.child].sets.iter().flatten();
            for &child in changed.filter(|&child| child & vacated == 0) {
                let set = renamed(child, &slots) | transition.prey;
                let reaches_aim = |other: &Transition| {
                    set & (other.landing | other.prey) == other.prey
                        && is_marked(
                            &self.goats_to_move[other.child],
                            renamed(set ^ other.prey, &other.child_slots),
                        )
                };
                // One move is enough to win, but to lose the tigers must have no other.
                if is_marked(plane, set) == self.drawn
                    && !(self.drawn && transitions.iter().any(reaches_aim))
                {
                    plane.words_mut()[set as usize / 64] ^= 1 << (set % 64);
                    sizes |= 1 << set.count_ones();
                }
            }
        }
        Changes { sizes, sets: None }
    }

    /// Copies the running games from `new` to `plane`, and lists the changes if at most `most`.
    fn adopt(&self, new: &Plane, plane: &mut Plane, most: usize) -> Changes {
        with_simd(
            #[inline(always)]
            || {
                let (mut by_goats, mut sets) = ([0; SLOTS - WORD_SLOTS + 1], Vec::new());
                let words = plane.words_mut().iter_mut().zip(new.words()).zip(self.running.words());
                for (number, ((word, new), running)) in (0_u32..).zip(words) {
                    let mut changed = (*word ^ new) & running;
                    *word ^= changed;
                    by_goats[number.count_ones() as usize] |= changed;
                    while sets.len() <= most && changed != 0 {
                        sets.push(number * 64 + changed.trailing_zeros());
                        changed &= changed - 1;
                    }
                }
                let mut sizes = 0;
                for (outside, changed) in by_goats.into_iter().enumerate() {
                    for (inside, bits) in WITH_GOATS.iter().enumerate() {
                        sizes |= u32::from(changed & bits != 0) << (outside + inside);
                    }
                }
                Changes { sizes, sets: (sets.len() <= most).then_some(sets) }
            },
        )
    }
}

pub(super) fn is_marked(plane: &Plane, set: u32) -> bool {
    plane.words()[set as usize / 64] >> (set % 64) & 1 == 1
}

fn mark_sizes(plane: &mut Plane, sizes: Range<u32>) {
    let (below, within) = (smaller_than(sizes.start), smaller_than(sizes.end));
    for (number, word) in plane.words_mut().iter_mut().enumerate() {
        *word |= within[number.count_ones() as usize] & !below[number.count_ones() as usize];
    }
}

fn renamed(set: u32, slots: &[u8; SLOTS]) -> u32 {
    members(set).map(|slot| 1 << slots[slot]).sum()
}
