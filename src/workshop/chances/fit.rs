//! Fits the chances to stretches of the players' games, by temporal differences.

use std::iter::successors;

use fastrand::Rng;
use rayon::prelude::*;

use super::model::ChancesModel;
use super::players;
use crate::engine::matches::{Fallibility, imperfect_game};
use crate::rules::{Position, Rules};
use crate::study::coach::chances::features::Inputs;
use baghchal::cpu::with_simd;

const STRETCH_PLIES: usize = 30;
const LONG_GAME_ONE_IN: u8 = 7;
/// The stretches in one step of the training.
const BATCH: usize = 64;
const TOP_RATE: f32 = 0.002;
/// How far a position's target trusts what really followed, over the next position's estimate.
const LAMBDA: f32 = 0.7;

/// The unfinished positions of part of a game, each with its chance of an agreed draw.
struct Stretch {
    positions: Vec<(Inputs, f32)>,
    /// The goats' score, if the last of them led to the end.
    result: Option<f32>,
}

/// The contents of `weights.bin`. The same arguments always give the same bytes.
pub(crate) fn fit(stretches: u32, epochs: u8, seed: u64) -> Vec<u8> {
    let mut random = Rng::with_seed(seed);
    let dice: Vec<_> = (0..stretches).map(|_| random.fork()).collect();
    let mut stretches: Vec<_> = dice.into_par_iter().map(Stretch::play).collect();
    let mut model = ChancesModel::random(&mut random);
    let (mut step, steps) = (0, stretches.len().div_ceil(BATCH) * usize::from(epochs));
    for _ in 0..epochs {
        random.shuffle(&mut stretches);
        for batch in stretches.chunks(BATCH) {
            step += 1;
            let done = step as f32 / steps as f32;
            with_simd(
                #[inline(always)]
                || {
                    for stretch in batch {
                        stretch.teach(&mut model);
                    }
                    model.descend(TOP_RATE * (50.0 * done).min(1.0 - done));
                },
            );
        }
    }
    model.to_bytes()
}

impl Stretch {
    fn play(mut random: Rng) -> Self {
        let start = any_position(&mut random);
        let game = successors(Some(start), |&position| players::advance(position, &mut random));
        let mut game: Vec<_> = game.take(STRETCH_PLIES).collect();
        let result = game.pop_if(|last| last.ending().is_some()).map(players::score);
        let positions = game.iter().map(|&it| (Inputs::of(it), players::draw_chance(it)));
        Self { positions: positions.collect(), result }
    }

    #[inline(always)]
    fn teach(&self, model: &mut ChancesModel) {
        let mut later = self.result;
        for (inputs, draw_chance) in self.positions.iter().rev() {
            let pass = model.forward(inputs);
            let estimate = pass.output.clamp(0.0, 1.0);
            let target = later.map(|later| later + draw_chance * (0.5 - later));
            if let Some(target) = target {
                model.backward(inputs, &pass, pass.output - target);
            }
            later = Some(estimate + LAMBDA * (target.unwrap_or(estimate) - estimate));
        }
    }
}

/// Learners and analysis reach positions that the players never would, so others lead up to them.
fn any_position(random: &mut Rng) -> Position {
    let (rules, most_plies) =
        if random.u8(..LONG_GAME_ONE_IN) == 0 { (Rules::All, 140) } else { (Rules::Five, 70) };
    let sides =
        [(); 2].map(|()| Fallibility { plies: random.u8(1..=3), percent_random: random.u8(..25) });
    let plies = random.usize(..most_plies).saturating_sub(5);
    let mut game = imperfect_game(Position::start(rules), sides, plies, random);
    game.pop_if(|last| last.ending().is_some());
    let last = game[game.len() - 1];
    random.choice(last.moves()).filter(|_| random.bool()).map_or(last, |legal| last.play(legal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::matches::ordinary_positions;
    use crate::study::coach::Chances;

    #[test]
    fn a_small_fit_repeats_and_comes_near_the_compiled_in_chances() {
        let weights = fit(400, 60, 1);
        assert!(weights == fit(400, 60, 1));
        let positions = ordinary_positions(Rules::Five, 100, 1);
        let error = |guess: &dyn Fn(Position) -> f64| -> f64 {
            positions.iter().map(|&it| (guess(it) - Chances::of(it).share()).powi(2)).sum()
        };
        let fitted = error(&|position| Chances::predict(&weights, Inputs::of(position)).share());
        assert!(fitted < 0.6 * error(&|_| 0.5), "{fitted}");
    }
}
