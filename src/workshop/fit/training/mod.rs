//! Gradient descent (AdamW), by which every network is fitted. A seed always gives the same bytes.

mod model;

use baghchal::cpu::with_simd;
use fastrand::Rng;

use crate::engine::eval::network::{Inputs, OUTPUTS, Shape};
use model::{FloatNetwork, ForwardPass};

/// The learning rate climbs over this share of the training, and then falls to 0.
const WARM_UP: f32 = 0.02;
const DECAY: f32 = 0.03;

#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    pub(crate) epochs: u8,
    /// The samples in one step.
    pub(crate) batch: usize,
    pub(crate) top_rate: f32,
}

pub(crate) struct Trainer {
    model: FloatNetwork,
    gradient: FloatNetwork,
    momentum: FloatNetwork,
    variance: FloatNetwork,
}

impl Trainer {
    pub(crate) fn new(shape: Shape, random: &mut Rng) -> Self {
        let [gradient, momentum, variance] = [shape; 3].map(FloatNetwork::zeroed);
        Self { model: FloatNetwork::random(shape, random), gradient, momentum, variance }
    }

    /// `teach` passes one sample forward and its errors back. `progress` is told what share is done.
    pub(crate) fn train<T>(
        &mut self,
        samples: &mut [T],
        Schedule { epochs, batch, top_rate }: Schedule,
        random: &mut Rng,
        mut teach: impl FnMut(&mut Self, &T),
        progress: impl Fn(f32),
    ) {
        let (mut step, steps) = (0, samples.len().div_ceil(batch) * usize::from(epochs));
        for _ in 0..epochs {
            random.shuffle(samples);
            for batch in samples.chunks(batch) {
                step += 1;
                let done = step as f32 / steps as f32;
                with_simd(
                    #[inline(always)]
                    || {
                        for sample in batch {
                            teach(self, sample);
                        }
                        self.descend(top_rate * (done / WARM_UP).min(1.0 - done));
                    },
                );
                progress(done);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn forward<const ACTIVE: usize>(
        &self,
        inputs: Inputs<ACTIVE>,
    ) -> ForwardPass<ACTIVE> {
        self.model.forward(inputs)
    }

    /// `errors` are the loss's slope in each output.
    #[inline(always)]
    pub(crate) fn backward<const ACTIVE: usize>(
        &mut self,
        pass: &ForwardPass<ACTIVE>,
        errors: [f32; OUTPUTS],
    ) {
        self.model.backward(pass, errors, &mut self.gradient);
    }

    /// The contents of a weights file.
    pub(crate) fn weights(&self) -> Vec<u8> {
        self.model.to_bytes()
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
