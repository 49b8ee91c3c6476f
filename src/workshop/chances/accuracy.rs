//! How well the compiled-in chances foretell fresh games.

use fastrand::Rng;
use rayon::prelude::*;

use super::players;
use crate::engine::matches::ROUNDS;
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Pairing};
use crate::rules::{Position, Side};
use crate::study::coach::Chances;

/// The root mean square error against `games` of the players from each position, less the part
/// that the games' own luck explains.
pub(crate) fn error(positions: &[Position], games: u32, seed: u64) -> f64 {
    let mut random = Rng::with_seed(seed);
    let work: Vec<_> = positions.iter().map(|&position| (position, random.fork())).collect();
    let squared_error = |(position, mut random)| {
        let scores: Vec<f64> =
            (0..games).map(|_| players::play_out(position, &mut random).into()).collect();
        let luck = covariance(&scores, &scores) / f64::from(games - 1);
        (mean(&scores) - Chances::of(position).share()).powi(2) - luck
    };
    mean(&work.into_par_iter().map(squared_error).collect::<Vec<_>>()).max(0.0).sqrt()
}

/// The correlation with the goats' score in `games` of skill 2 against itself from each position.
pub(crate) fn correlation(positions: &[Position], games: u32, seed: u64) -> f64 {
    let regular = Contestant::Skill(Skill::Regular);
    let pairing = Pairing { player: regular, side: Side::Goat, opponent: regular, rounds: ROUNDS };
    let (engine, mut random) = (Engine::default(), Rng::with_seed(seed));
    let score = |&it| pairing.score(&engine, &vec![it; games as usize], random.u64(..)).percent();
    let scores: Vec<_> = positions.iter().map(score).collect();
    let chances: Vec<_> = positions.iter().map(|&it| Chances::of(it).share()).collect();
    let spread = (covariance(&scores, &scores) * covariance(&chances, &chances)).sqrt();
    covariance(&scores, &chances) / spread
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(left: &[f64], right: &[f64]) -> f64 {
    let products: Vec<_> = left.iter().zip(right).map(|(left, right)| left * right).collect();
    mean(&products) - mean(left) * mean(right)
}
