//! Fits the evaluation to the solved game. The same arguments always give the same weights.

pub(crate) mod census;
mod positions;
pub(crate) mod test_set;
pub(super) mod training;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::engine::eval::network::{OUTPUTS, features};
use crate::rules::{Outcome, Position, Rules, Side, Value};
use crate::solution::LongGameSolver;
use training::{Schedule, Trainer};

/// One position in so many is never trained on, and tests the result instead.
const TEST_ONE_IN: usize = 100;
const SMALL_ERROR: f32 = 0.2;

/// Positions with their true outcomes.
pub(crate) struct TrainingSet {
    rules: Rules,
    samples: Vec<(Position, Outcome)>,
    random: Rng,
}

impl TrainingSet {
    /// Plays `games` and solves the game. Leaves out `held_out`, the positions one move on from
    /// them, and the mirror images of both.
    pub(crate) fn gather(rules: Rules, games: u32, held_out: &[Position], seed: u64) -> Self {
        let unwanted = held_out.iter().copied().flat_map(positions::with_children);
        let unwanted: FxHashSet<_> = unwanted.map(Position::canonical).collect();
        let mut random = Rng::with_seed(seed);
        let mut positions = positions::gather(rules, games, &mut random);
        positions.retain(|position| !unwanted.contains(position));
        let outcomes = LongGameSolver::solve(rules, &positions).outcomes;
        let mut samples: Vec<_> = positions.into_iter().zip(outcomes).collect();
        if rules == Rules::All {
            // Any other order of the dice would give other weights than those compiled in.
            random.seed(seed);
        }
        random.shuffle(&mut samples);
        Self { rules, samples, random }
    }

    pub(crate) fn count(&self) -> usize {
        self.samples.len()
    }

    /// The contents of a weights file, and the share of the untrained positions whose value the
    /// network names without a search. `progress` is told what share of the work is done.
    pub(crate) fn fit(mut self, epochs: u8, progress: impl Fn(f32)) -> (Vec<u8>, f64) {
        let untrained = self.count() / TEST_ONE_IN;
        let (tests, samples) = self.samples.split_at_mut(untrained);
        let mut dice = self.random.fork();
        let mut trainer = Trainer::new(features::shape(self.rules), &mut dice);
        trainer.train(
            samples,
            Schedule { epochs, batch: 8192, top_rate: 0.006 },
            &mut self.random,
            #[inline(always)]
            |trainer, &(position, truth)| {
                let pass = trainer.forward(features::inputs(position));
                let errors = errors(pass.outputs, truth, position.rules());
                // Most positions are easy. Passing back only a few of those, scaled up, saves most
                // of the work and leaves the expected gradient as it was.
                let size: f32 = errors.map(f32::abs).iter().sum();
                let share = (size / SMALL_ERROR).min(1.0);
                if dice.f32() < share {
                    trainer.backward(&pass, errors.map(|it| it / share));
                }
            },
            progress,
        );
        let is_named = |&&(position, truth): &&(Position, Outcome)| {
            let [goats_win, tigers_win, _] = trainer.forward(features::inputs(position)).outputs;
            likeliest(goats_win, tigers_win) == truth.value
        };
        (trainer.weights(), tests.iter().filter(is_named).count() as f64 / tests.len() as f64)
    }
}

fn likeliest(goats_win: f32, tigers_win: f32) -> Value {
    match (goats_win.max(tigers_win) > 0.0, goats_win > tigers_win) {
        (false, _) => Value::Draw,
        (true, true) => Value::Win(Side::Goat),
        (true, false) => Value::Win(Side::Tiger),
    }
}

/// The slope of the loss: cross-entropy for each side's win, and squared error for the distance.
#[inline(always)]
fn errors(
    [goats_win, tigers_win, root_of_plies]: [f32; OUTPUTS],
    truth: Outcome,
    rules: Rules,
) -> [f32; OUTPUTS] {
    let won_by = |side| f32::from(truth.value == Value::Win(side));
    let distance = truth.plies.map_or(0.0, |plies| root_of_plies - f32::from(plies).sqrt());
    [
        sigmoid(goats_win) - won_by(Side::Goat),
        sigmoid(tigers_win) - won_by(Side::Tiger),
        distance_weight(rules) * distance,
    ]
}

/// How much the distance to the end counts beside the value. The long game's wins are longer, and
/// a player who misjudges their length goes round in circles.
const fn distance_weight(rules: Rules) -> f32 {
    match rules {
        Rules::Five => 0.05,
        Rules::All => 0.15,
    }
}

/// Takes the exponential by squaring, since `f32::exp` differs between platforms.
#[inline(always)]
fn sigmoid(log_odds: f32) -> f32 {
    let mut odds = 1.0 + log_odds.clamp(-30.0, 30.0) / 1024.0;
    for _ in 0..10 {
        odds *= odds;
    }
    odds / (1.0 + odds)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::reference_values;

    #[test]
    #[ignore = "needs the workshop feature"]
    fn a_fit_repeats_and_its_integers_name_the_values_that_it_learnt() {
        let unfinished = reference_values().filter(|(position, ..)| position.ending().is_none());
        let samples = Vec::from_iter(unfinished.take(99).map(|it| (it.0.canonical(), it.1)));
        let fit = || {
            let (samples, random) = (samples.clone(), Rng::with_seed(1));
            TrainingSet { rules: Rules::Five, samples, random }.fit(40, drop).0
        };
        let weights = fit();
        assert!(weights == fit());
        let is_named = |&&(position, truth): &&(Position, Outcome)| {
            let outputs = features::shape(Rules::Five).run(&weights, features::inputs(position));
            likeliest(outputs[0] as f32, outputs[1] as f32) == truth.value
        };
        assert!(samples.iter().filter(is_named).count() >= 95);
    }
}
