//! Fits the network to the solved game. The same arguments always give the same weights.

mod model;
mod positions;
mod training;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use crate::rules::Position;
use crate::solution;
use training::{Sample, Trainer};

const BATCH: usize = 8192;
/// One position in so many is never trained on, and tests the result instead.
const TEST_ONE_IN: usize = 100;

/// Positions with their true outcomes.
pub(crate) struct TrainingSet {
    samples: Vec<Sample>,
    random: Rng,
}

pub(crate) struct Fit {
    /// The contents of `network/weights.bin`.
    pub(crate) weights: Vec<u8>,
    /// The share of the untrained positions whose value the network names without a search.
    pub(crate) accuracy: f64,
}

impl TrainingSet {
    /// Plays `games` and solves the game. Leaves out `held_out`, the positions one move on from
    /// them, and the mirror images of both.
    pub(crate) fn gather(games: u32, seed: u64, held_out: &[Position]) -> Self {
        let with_children = |&position: &Position| {
            position.moves().into_iter().map(move |legal| position.play(legal)).chain([position])
        };
        let unwanted: FxHashSet<_> =
            held_out.iter().flat_map(with_children).map(Position::canonical).collect();
        let mut random = Rng::with_seed(seed);
        let mut positions = positions::gather(games, &mut random);
        positions.retain(|position| !unwanted.contains(position));
        let outcomes = solution::label(&positions);
        let mut samples: Vec<_> = positions.into_iter().zip(outcomes).collect();
        random.shuffle(&mut samples);
        Self { samples, random }
    }

    pub(crate) fn count(&self) -> usize {
        self.samples.len()
    }

    /// Goes through the lessons `epochs` times, telling `progress` what share is done.
    pub(crate) fn fit(mut self, epochs: u8, mut progress: impl FnMut(f32)) -> Fit {
        let untrained = self.count() / TEST_ONE_IN;
        let (tests, lessons) = self.samples.split_at_mut(untrained);
        let mut trainer = Trainer::new(self.random.fork());
        let (mut step, steps) = (0, lessons.len().div_ceil(BATCH) * usize::from(epochs));
        for _ in 0..epochs {
            self.random.shuffle(lessons);
            for batch in lessons.chunks(BATCH) {
                step += 1;
                let done = step as f32 / steps as f32;
                trainer.learn(batch, done);
                progress(done);
            }
        }
        let accuracy = training::accuracy(&trainer.model, tests);
        Fit { weights: trainer.model.to_bytes(), accuracy }
    }
}
