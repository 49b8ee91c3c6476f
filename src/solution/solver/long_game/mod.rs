//! Solves the game under either rules without writing a file. It counts every layer, and reads
//! off the outcomes of any positions as their layers pass.

mod counts;
mod goat_steps;
mod sweeps;

use std::collections::BTreeMap;
use std::ops::Add;

use rayon::prelude::*;

use super::placement::on_board;
use crate::rules::{GOATS, Outcome, Position, Rules, Side, Value};
use crate::solution::file::census::Census;
use crate::solution::index::classes::{CLASS_COUNT, CLASSES};
use crate::solution::index::layer::{Layer, TigerAim};
use crate::solution::index::plane::Plane;
use crate::solution::index::subsets::members;
use counts::{PlaneCounter, SizeCounts};
use sweeps::{Sweeps, is_marked};

pub struct LongGameSolver {
    /// Of the positions that were asked about, in order.
    pub outcomes: Vec<Outcome>,
    /// Every layer with goats to move, and the sliding ones with tigers to move.
    pub layers: BTreeMap<(Layer, Side), LayerCounts>,
}

pub struct LayerCounts {
    pub census: Census,
    /// The shares of all classes' goat sets, mirror images within a class included, with which
    /// the tigers win, and with which they win or draw.
    pub shares: [f64; 2],
}

/// Positions whose outcome is not yet known, by class: each one's index, and its number.
type Undecided = Vec<Vec<(u32, u32)>>;

impl LongGameSolver {
    /// It takes a whole solve, however few the `positions` are. They must be under `rules`.
    pub fn solve(rules: Rules, positions: &[Position]) -> Self {
        let outcome = |position: &Position| match position.winner() {
            Some(winner) => Outcome { value: Value::Win(winner), plies: Some(0) },
            None => Outcome { value: Value::Draw, plies: None },
        };
        let outcomes = positions.iter().map(outcome).collect();
        let mut solver = Self { outcomes, layers: BTreeMap::new() };
        let (counter, mut full) = (PlaneCounter::new(), Plane::empty());
        full.words_mut().fill(u64::MAX);
        let all = counter.total(|_| &full);
        let mut undecided = by_stage(positions);

        for aim in TigerAim::BOTH {
            let mut sweeps = Sweeps::new(rules, aim);
            let mut longest = BTreeMap::new();
            for plies in 0.. {
                let (turn, sizes) = sweeps.sweep();
                if sizes == 0 && plies > 0 {
                    break;
                }
                longest.extend(members(sizes).map(|size| ((size as u32, turn), plies)));
                let classes = undecided[0][turn as usize].par_iter_mut().enumerate();
                let decided = classes.filter(|(class, _)| sweeps.has_changed(*class)).map(
                    |(class, waiting)| {
                        let plane = &sweeps.planes(turn)[class];
                        let decided = waiting.extract_if(.., |it| is_decided(plane, it.0, aim));
                        decided.map(|it| it.1).collect()
                    },
                );
                solver.decide(decided.collect(), aim, Some(plies));
            }
            for turn in [Side::Goat, Side::Tiger] {
                let marked = counter.total(|class| &sweeps.planes(turn)[class]);
                for size in on_board(rules, 0) {
                    let census = solver.record((size, 0, turn), aim, &marked, &all);
                    let longest = longest.get(&(size, turn)).copied();
                    census.longest_plies = census.longest_plies.max(longest);
                }
            }

            let mut placement = sweeps.into_placement();
            for in_hand in 1..=GOATS {
                let read = |class: usize, tigers_to_move: &Plane, goats_to_move: &Plane| {
                    let goats = &undecided[usize::from(in_hand)][Side::Goat as usize];
                    let tigers = &undecided[usize::from(in_hand) - 1][Side::Tiger as usize];
                    let mut decided = Vec::new();
                    for (waiting, plane) in [(goats, goats_to_move), (tigers, tigers_to_move)] {
                        let waiting = waiting[class].iter();
                        decided.extend(
                            waiting.filter(|it| is_decided(plane, it.0, aim)).map(|it| it.1),
                        );
                    }
                    (decided, counter.count(class, goats_to_move))
                };
                let (decided, counts): (_, Vec<_>) = placement.step_back(read).into_iter().unzip();
                solver.decide(decided, aim, None);
                let marked = counts.into_iter().fold(SizeCounts::default(), Add::add);
                for size in on_board(rules, in_hand) {
                    solver.record((size, in_hand, Side::Goat), aim, &marked, &all);
                }
            }
        }
        solver
    }

    fn decide(&mut self, numbers: Vec<Vec<u32>>, aim: TigerAim, plies: Option<u16>) {
        let value = Value::Win(if aim == TigerAim::Win { Side::Tiger } else { Side::Goat });
        for number in numbers.into_iter().flatten() {
            self.outcomes[number as usize] = Outcome { value, plies };
        }
    }

    /// Notes in how many of `all` a layer's positions the tigers reach `aim`.
    fn record(
        &mut self,
        (on_board, in_hand, turn): (u32, u8, Side),
        aim: TigerAim,
        marked: &SizeCounts,
        all: &SizeCounts,
    ) -> &mut Census {
        let (layer, size) =
            (Layer { taken: GOATS - in_hand - on_board as u8, in_hand }, on_board as usize);
        let positions = all.positions[size];
        let census =
            Census { layer, positions, goat_wins: None, tiger_wins: None, longest_plies: None };
        let LayerCounts { census, shares } =
            self.layers.entry((layer, turn)).or_insert(LayerCounts { census, shares: [0.0; 2] });
        shares[aim as usize] = marked.sets[size] as f64 / all.sets[size] as f64;
        match aim {
            TigerAim::Win => census.tiger_wins = Some(marked.positions[size]),
            TigerAim::Survive => census.goat_wins = Some(positions - marked.positions[size]),
        }
        census
    }
}

/// The unfinished `positions`, by the goats in hand and then by the side to move.
fn by_stage(positions: &[Position]) -> Vec<[Undecided; 2]> {
    let mut stages = vec![[(); 2].map(|()| vec![Vec::new(); CLASS_COUNT]); usize::from(GOATS) + 1];
    for (number, position) in (0..).zip(positions).filter(|(_, it)| it.ending().is_none()) {
        let orientation = CLASSES.orientation(position.tigers());
        let stage = &mut stages[usize::from(position.in_hand())][position.turn() as usize];
        stage[orientation.class()].push((CLASSES.index(orientation, position.goats()), number));
    }
    stages
}

fn is_decided(plane: &Plane, index: u32, aim: TigerAim) -> bool {
    is_marked(plane, index) != aim.is_met_by(Value::Draw)
}
