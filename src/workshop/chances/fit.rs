//! Fits the chances to rollouts of the players' games, by temporal differences.

use std::iter::successors;

use fastrand::Rng;
use rayon::prelude::*;

use super::players;
use crate::engine::eval::network::Inputs;
use crate::engine::matches::{Fallibility, imperfect_game};
use crate::rules::{Position, Rules};
use crate::study::coach::chances::SCALE;
use crate::study::coach::chances::features::{ACTIVE, SHAPE, inputs};
use crate::workshop::fit::training::{Schedule, Trainer};

const ROLLOUT_PLIES: usize = 30;
const LONG_GAME_ONE_IN: u8 = 7;
/// How far a position's target trusts what really followed, over the next position's estimate.
const LAMBDA: f32 = 0.7;

/// The unfinished positions of part of a game, each with its chance of an agreed draw.
struct Rollout {
    positions: Vec<(Inputs<ACTIVE>, f32)>,
    /// The goats' score, if the last of them led to the end.
    result: Option<f32>,
}

/// The contents of `weights.bin`. The same arguments always give the same bytes.
pub(crate) fn fit(rollouts: u32, epochs: u8, seed: u64, progress: impl Fn(f32)) -> Vec<u8> {
    let mut random = Rng::with_seed(seed);
    let dice: Vec<_> = (0..rollouts).map(|_| random.fork()).collect();
    let mut rollouts: Vec<_> = dice.into_par_iter().map(Rollout::play).collect();
    let mut trainer = Trainer::new(SHAPE, &mut random);
    trainer.train(
        &mut rollouts,
        Schedule { epochs, batch: 128, top_rate: 0.002 },
        &mut random,
        #[inline(always)]
        |trainer, rollout| rollout.teach(trainer),
        progress,
    );
    trainer.weights()
}

impl Rollout {
    fn play(mut random: Rng) -> Self {
        let start = any_position(&mut random);
        let game = successors(Some(start), |&position| players::advance(position, &mut random));
        let mut game: Vec<_> = game.take(ROLLOUT_PLIES).collect();
        let result = game.pop_if(|last| last.ending().is_some()).map(players::score);
        let positions = game.iter().map(|&it| (inputs(it), players::draw_chance(it)));
        Self { positions: positions.collect(), result }
    }

    #[inline(always)]
    fn teach(&self, trainer: &mut Trainer) {
        let mut later = self.result;
        for (inputs, draw_chance) in self.positions.iter().rev() {
            let pass = trainer.forward(*inputs);
            let share = 0.5 + pass.outputs[0] / SCALE as f32;
            let estimate = share.clamp(0.0, 1.0);
            let target = later.map(|later| later + draw_chance * (0.5 - later));
            if let Some(target) = target {
                trainer.backward(&pass, [share - target, 0.0, 0.0]);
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
    random.choice(last.moves()).filter(|_| random.bool()).map_or(last, |mv| last.play(mv))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::matches::ordinary_positions;
    use crate::study::coach::Chances;

    #[test]
    #[ignore = "needs the workshop feature"]
    fn a_small_fit_repeats_and_comes_near_the_compiled_in_chances() {
        let weights = fit(400, 60, 1, drop);
        assert!(weights == fit(400, 60, 1, drop));
        let positions = ordinary_positions(Rules::Five, 100, 1);
        let error = |guess: &dyn Fn(Position) -> f64| -> f64 {
            positions.iter().map(|&it| (guess(it) - Chances::of(it).share()).powi(2)).sum()
        };
        let fitted = error(&|position| Chances::predict(&weights, position).share());
        assert!(fitted < 0.6 * error(&|_| 0.5), "{fitted}");
    }
}
