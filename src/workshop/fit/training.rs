//! Gradient descent (AdamW) on labelled positions.

use fastrand::Rng;

use super::model::FloatNetwork;
use super::samples::Sample;
use crate::engine::eval::network::OUTPUTS;
use crate::rules::{Outcome, Rules, Side, Value};
use baghchal::cpu::with_simd;

/// The learning rate climbs to this over the first [`WARM_UP`] of the training, then falls to 0.
const TOP_RATE: f32 = 0.006;
const WARM_UP: f32 = 0.02;
const DECAY: f32 = 0.03;
const SMALL_ERROR: f32 = 0.2;

pub(super) struct Trainer {
    pub(super) model: FloatNetwork,
    gradient: FloatNetwork,
    momentum: FloatNetwork,
    variance: FloatNetwork,
    random: Rng,
}

impl Trainer {
    pub(super) fn new(rules: Rules, mut random: Rng) -> Self {
        let [gradient, momentum, variance] = [rules; 3].map(FloatNetwork::zeroed);
        Self {
            model: FloatNetwork::random(rules, &mut random),
            gradient,
            momentum,
            variance,
            random,
        }
    }

    /// One step, when the share `done` of the whole training is over.
    pub(super) fn learn(&mut self, batch: &[Sample], done: f32) {
        let rate = TOP_RATE * (done / WARM_UP).min(1.0 - done);
        with_simd(
            #[inline(always)]
            || {
                for &sample in batch {
                    self.add_gradient(sample);
                }
                self.descend(rate);
            },
        );
    }

    #[inline(always)]
    fn add_gradient(&mut self, (position, outcome): Sample) {
        let pass = self.model.forward(position);
        let errors = errors(pass.outputs, outcome, position.rules());
        // Most positions are easy. Passing back only a few of those, scaled up, saves most of
        // the work and leaves the expected gradient as it was.
        let size: f32 = errors.map(f32::abs).iter().sum();
        let chance = (size / SMALL_ERROR).min(1.0);
        if self.random.f32() < chance {
            self.model.backward(&pass, errors.map(|it| it / chance), &mut self.gradient);
        }
    }

    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let moments = self.momentum.values_mut().iter_mut().zip(self.variance.values_mut());
        let weights = self.model.values_mut().iter_mut().zip(self.gradient.values_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
            // The small constant keeps idle weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(gradient) + 1e-12;
            *momentum = 0.9 * *momentum + 0.1 * slope;
            *variance = 0.995 * *variance + 0.005 * slope * slope;
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-4) + DECAY * *weight);
        }
        self.model.keep_within_limits();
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

/// The share of `samples` whose likeliest value, to `model`, is the true one.
pub(super) fn accuracy(model: &FloatNetwork, samples: &[Sample]) -> f64 {
    let is_right = |(position, truth): &&Sample| {
        let [goats_win, tigers_win, _] = model.forward(*position).outputs;
        truth.value
            == match (goats_win.max(tigers_win) > 0.0, goats_win > tigers_win) {
                (false, _) => Value::Draw,
                (true, true) => Value::Win(Side::Goat),
                (true, false) => Value::Win(Side::Tiger),
            }
    };
    samples.iter().filter(is_right).count() as f64 / samples.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::eval::network::{Network, UNIT};
    use crate::fixtures::reference_values;

    fn trained(samples: &[Sample]) -> FloatNetwork {
        let mut trainer = Trainer::new(Rules::Five, Rng::with_seed(1));
        (0..40).for_each(|step| trainer.learn(samples, step as f32 / 40.0));
        trainer.model
    }

    #[test]
    #[ignore = "needs the workshop feature"]
    fn training_learns_repeats_and_survives_rounding() {
        let unfinished = reference_values().filter(|(position, ..)| position.ending().is_none());
        let samples: Vec<_> = unfinished
            .take(100)
            .map(|(position, truth, _)| (position.canonical(), truth))
            .collect();
        let model = trained(&samples);
        assert!(accuracy(&model, &samples) > 0.95);
        assert!(model.to_bytes() == trained(&samples).to_bytes());

        let weights = model.to_bytes();
        let network = Network { rules: Rules::Five, weights: &weights };
        for &(position, _) in &samples {
            let (exact, whole) = (model.forward(position).outputs, network.forecast(position));
            let rounded = [whole.goats_win, whole.tigers_win, whole.root_of_plies];
            for (exact, rounded) in exact.into_iter().zip(rounded) {
                assert!((exact - rounded as f32 / UNIT as f32).abs() < 0.3, "{exact} {rounded}");
            }
        }
    }
}
