//! Fits the network to the solved game. The same arguments always give the same weights.

pub(crate) mod census;
pub(crate) mod exam;
mod model;
mod positions;
pub(crate) mod samples;
mod training;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::rules::{Position, Rules};
use samples::Sample;
use training::Trainer;

const BATCH: usize = 8192;
/// One position in so many is never trained on, and tests the result instead.
const TEST_ONE_IN: usize = 100;

/// Positions with their true outcomes.
pub(crate) struct TrainingSet {
    rules: Rules,
    samples: Vec<Sample>,
    random: Rng,
}

pub(crate) struct FittedWeights {
    /// The contents of a weights file in `engine/eval/network`.
    pub(crate) weights: Vec<u8>,
    /// The share of the untrained positions whose value the network names without a search.
    pub(crate) accuracy: f64,
}

impl TrainingSet {
    /// Leaves out `held_out`, the positions one move on from
    /// them, and the mirror images of both.
    pub(crate) fn new(
        rules: Rules,
        mut samples: Vec<Sample>,
        held_out: &[Position],
        seed: u64,
    ) -> Self {
        let unwanted: FxHashSet<_> = held_out
            .iter()
            .copied()
            .flat_map(positions::with_children)
            .map(Position::canonical)
            .collect();
        let mut random = Rng::with_seed(seed);
        samples.retain(|(position, _)| !unwanted.contains(position));
        random.shuffle(&mut samples);
        Self { rules, samples, random }
    }

    pub(crate) fn count(&self) -> usize {
        self.samples.len()
    }

    /// Goes through the samples `epochs` times, telling `progress` what share is done.
    pub(crate) fn fit(mut self, epochs: u8, mut progress: impl FnMut(f32)) -> FittedWeights {
        let untrained = self.count() / TEST_ONE_IN;
        let (tests, samples) = self.samples.split_at_mut(untrained);
        let mut trainer = Trainer::new(self.rules, self.random.fork());
        let (mut step, steps) = (0, samples.len().div_ceil(BATCH) * usize::from(epochs));
        for _ in 0..epochs {
            self.random.shuffle(samples);
            for batch in samples.chunks(BATCH) {
                step += 1;
                let done = step as f32 / steps as f32;
                trainer.learn(batch, done);
                progress(done);
            }
        }
        let accuracy = training::accuracy(&trainer.model, tests);
        FittedWeights { weights: trainer.model.to_bytes(), accuracy }
    }
}
