//! Draws a test set from imperfect games.

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::table::TestPosition;
use crate::engine::matches::ordinary_game;
use crate::engine::{Engine, Skill};
use crate::rules::{Position, Rules, Value};
use crate::workshop::fit::census::Truth;

/// A hard position has at least so many goats taken.
const FEWEST_TAKEN: u8 = 4;

/// Each game's unfinished positions, in a random order.
pub(crate) struct TestGames(Vec<Vec<Position>>);

impl TestGames {
    pub(crate) fn play(rules: Rules, games: usize, random: &mut Rng) -> Self {
        let one = |mut random: Rng| {
            let mut game = ordinary_game(rules, &mut random);
            random.shuffle(&mut game);
            game
        };
        let seeds: Vec<_> = (0..games).map(|_| random.fork()).collect();
        Self(seeds.into_par_iter().map(one).collect())
    }

    pub(crate) fn positions(&self) -> Vec<Position> {
        self.0.concat()
    }

    /// From each game, an ordinary position, which is any at all, and a hard one if it has one.
    pub(crate) fn test_set(&self, truth: &Truth) -> Vec<TestPosition> {
        let (engine, mut seen) = (Engine::default(), FxHashSet::default());
        let answered = |&position: &Position| {
            let value = truth.outcome(position).value;
            let keeps_value = |&mv: &_| truth.outcome(position.play(mv)).value == value;
            let right_moves = position.moves().into_iter().filter(keeps_value).collect();
            TestPosition { position, value, right_moves, is_hard: false }
        };
        let is_hard = |&TestPosition { position, value, ref right_moves, .. }: &TestPosition| {
            position.taken() >= FEWEST_TAKEN
                && value != Value::Win(position.turn().other())
                && 3 * right_moves.len() <= position.moves().len()
                && engine
                    .reply(&position.into(), Skill::Regular, 0)
                    .is_some_and(|reply| !right_moves.contains(&reply.chosen))
        };
        let of_game = |game: &Vec<Position>| {
            let hard = game.iter().map(answered).find(is_hard);
            let hard = hard.map(|it| TestPosition { is_hard: true, ..it });
            game.first().map(answered).into_iter().chain(hard)
        };
        self.0.iter().flat_map(of_game).filter(|it| seen.insert(it.position.canonical())).collect()
    }
}
