//! Solves the positions with no goat in hand, backwards from the ends of the game.
//!
//! Here a goat set goes by its *holes*, the vacant slots: one, and one more for each goat taken.

use rayon::prelude::*;

use super::transitions::{TRANSITIONS, Transition};
use crate::rules::Side;
use crate::solution::index::classes::{ALL_SLOTS, CLASS_COUNT, CLASSES, SLOTS};
use crate::solution::index::distance::Distance;
use crate::solution::index::layer::MOST_TAKEN;
use crate::solution::index::layer::TigerAim;
use crate::solution::index::plane::Plane;
use crate::solution::index::subsets::{self, members};

const MOST_HOLES: usize = MOST_TAKEN as usize + 1;

/// A cell below this holds plies. From here up, it counts the moves not yet known to lose.
const OPEN: u8 = 192;

pub(in crate::solution) struct Sliding {
    /// Every set of holes, by size and then by rank.
    holes: Vec<u32>,
    /// The inverse of `holes`.
    cells: Vec<u16>,
    tables: Vec<ClassTable>,
}

/// One class's positions.
struct ClassTable {
    goats_to_move: Vec<u8>,
    tigers_to_move: Vec<u8>,
    neighbours: [u32; SLOTS],
}

/// The holes of one class's positions that were decided at the same ply.
#[derive(Default)]
struct Frontier {
    goats_to_move: Vec<u32>,
    tigers_to_move: Vec<u32>,
}

impl Sliding {
    pub(in crate::solution) fn solve() -> Self {
        let holes: Vec<_> =
            (1..=MOST_HOLES).flat_map(|size| subsets::of_size(size, SLOTS)).collect();
        let mut cells = vec![0; 1 << SLOTS];
        for (cell, &set) in (0..).zip(&holes) {
            cells[set as usize] = cell;
        }
        let (mut tables, mut frontiers): (Vec<_>, Vec<_>) =
            (0..CLASS_COUNT).into_par_iter().map(|class| ClassTable::new(class, &holes)).unzip();
        for ply in 1..OPEN {
            let advance = |(class, table): (usize, &mut ClassTable)| {
                let mut decided = Frontier::default();
                if ply == 1 {
                    decided.tigers_to_move = table.take_last_goats(class, &holes);
                }
                let step = Ply { ply, cells: &cells };
                table.take_back_goats(step, &frontiers[class], &mut decided);
                for transition in &TRANSITIONS[class] {
                    table.take_back_tiger(
                        step,
                        transition,
                        &frontiers[transition.child],
                        &mut decided,
                    );
                }
                decided.goats_to_move.shrink_to_fit();
                decided.tigers_to_move.shrink_to_fit();
                decided
            };
            frontiers = tables.par_iter_mut().enumerate().map(advance).collect();
            if frontiers.iter().all(Frontier::is_empty) {
                break;
            }
        }
        Self { holes, cells, tables }
    }

    pub(in crate::solution) fn distance(&self, class: usize, turn: Side, index: u32) -> Distance {
        let table = &self.tables[class];
        let column = if turn == Side::Goat { &table.goats_to_move } else { &table.tigers_to_move };
        distance(column[usize::from(self.cells[(index ^ ALL_SLOTS) as usize])])
    }

    /// For each aim, what placement needs of all this.
    pub(in crate::solution) fn into_reached(self) -> [SlidingReach; 2] {
        let of_aim = |aim: TigerAim| {
            let is_met = |cell| aim.is_met_by(distance(cell).outcome(Side::Goat).value);
            let word =
                |cells: &[u8]| cells.iter().rfold(0, |bits, &it| bits << 1 | u64::from(is_met(it)));
            let bits = |table: &ClassTable| table.goats_to_move.chunks(64).map(word).collect();
            SlidingReach {
                holes: self.holes.clone(),
                bits: self.tables.par_iter().map(bits).collect(),
            }
        };
        TigerAim::BOTH.map(of_aim)
    }
}

/// Where the tigers reach one aim with goats to move: by class, a bit for each set of `holes`.
pub(in crate::solution) struct SlidingReach {
    holes: Vec<u32>,
    bits: Vec<Vec<u64>>,
}

impl SlidingReach {
    pub(in crate::solution) fn fill(&self, class: usize, plane: &mut Plane) {
        plane.words_mut().fill(0);
        for (cell, holes) in self.holes.iter().enumerate() {
            plane.set(holes ^ ALL_SLOTS, self.bits[class][cell / 64] >> (cell % 64) & 1 == 1);
        }
    }
}

fn distance(cell: u8) -> Distance {
    if cell < OPEN { Distance(cell) } else { Distance::ENDLESS }
}

impl Frontier {
    fn is_empty(&self) -> bool {
        self.goats_to_move.is_empty() && self.tigers_to_move.is_empty()
    }
}

#[derive(Clone, Copy)]
struct Ply<'a> {
    ply: u8,
    cells: &'a [u16],
}

impl Ply<'_> {
    /// Notes that a move from `holes` leads to a position that was decided at the ply before.
    /// At an odd ply that move wins. At an even one it loses, which decides only if all do.
    #[inline(always)]
    fn reach(self, column: &mut [u8], holes: u32, decided: &mut Vec<u32>) {
        let cell = &mut column[usize::from(self.cells[holes as usize])];
        let decides = if self.ply % 2 == 1 { *cell >= OPEN } else { *cell == OPEN + 1 };
        if decides {
            *cell = self.ply;
            decided.push(holes);
        } else {
            *cell -= u8::from(*cell > OPEN);
        }
    }
}

impl ClassTable {
    /// Counts every position's moves. Those with none are lost at ply 0.
    fn new(class: usize, every_holes: &[u32]) -> (Self, Frontier) {
        let slots = CLASSES.get(class);
        let neighbours = slots.points.map(|point| slots.slots(point.neighbours()));
        let steps = slots.points.map(|point| u32::from((point.neighbours() & slots.tigers).len()));
        let prey = prey_by_landing(class);
        let column = |moves_into: &dyn Fn(usize, u32) -> u32| {
            let count = |&holes: &u32| members(holes).map(|hole| moves_into(hole, !holes)).sum();
            let cell = |moves: u32| if moves == 0 { 0 } else { OPEN + moves as u8 };
            let cells: Vec<_> = every_holes.iter().map(count).map(cell).collect();
            let stuck = every_holes.iter().zip(&cells).filter(|(_, cell)| **cell == 0);
            (stuck.map(|(&holes, _)| holes).collect(), cells)
        };
        let (blocked, goats_to_move) = column(&|to, goats| (neighbours[to] & goats).count_ones());
        let (trapped, tigers_to_move) =
            column(&|to, goats| steps[to] + (prey[to] & goats).count_ones());
        let lost = Frontier { goats_to_move: blocked, tigers_to_move: trapped };
        (Self { goats_to_move, tigers_to_move, neighbours }, lost)
    }

    /// Decides the positions in which the tigers take their fifth goat at once.
    fn take_last_goats(&mut self, class: usize, every_holes: &[u32]) -> Vec<u32> {
        let prey = prey_by_landing(class);
        let four_taken = every_holes.len() - subsets::count(MOST_HOLES, SLOTS);
        let mut won = Vec::new();
        for (&holes, cell) in every_holes.iter().zip(&mut self.tigers_to_move).skip(four_taken) {
            if members(holes).fold(0, |exposed, hole| exposed | prey[hole]) & !holes != 0 {
                *cell = 1;
                won.push(holes);
            }
        }
        won
    }

    fn take_back_goats(&mut self, step: Ply, children: &Frontier, decided: &mut Frontier) {
        for &holes in &children.tigers_to_move {
            for from in members(holes) {
                for to in members(self.neighbours[from] & !holes) {
                    let before = holes ^ (1 << from) ^ (1 << to);
                    step.reach(&mut self.goats_to_move, before, &mut decided.goats_to_move);
                }
            }
        }
    }

    fn take_back_tiger(
        &mut self,
        step: Ply,
        transition: &Transition,
        children: &Frontier,
        decided: &mut Frontier,
    ) {
        if children.goats_to_move.is_empty() {
            return;
        }
        let parent_slots = transition.parent_slots();
        let vacated = transition.vacated();
        for &holes in children.goats_to_move.iter().filter(|&holes| holes & vacated == vacated) {
            let before: u32 = members(holes).map(|hole| 1 << parent_slots[hole]).sum();
            step.reach(
                &mut self.tigers_to_move,
                before ^ transition.prey,
                &mut decided.tigers_to_move,
            );
        }
    }
}

/// For each slot, the slots over which a tiger can jump to it.
fn prey_by_landing(class: usize) -> [u32; SLOTS] {
    let mut prey = [0; SLOTS];
    for transition in &TRANSITIONS[class] {
        prey[transition.landing.trailing_zeros() as usize] |= transition.prey;
    }
    prey
}
