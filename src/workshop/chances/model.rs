//! The chances' network in floating point, and its training by Adam.
//!
//! Sums are taken in a fixed order and use only IEEE operations, so a fit repeats bit for bit.

use fastrand::Rng;

use crate::study::coach::chances::features::{FEATURES, HEADS, Inputs};
use crate::study::coach::chances::{HEAD, HEAD_UNIT, HIDDEN, ROW_UNIT, WIDTH};

const ROWS: usize = FEATURES * WIDTH;
const SIZE: usize = ROWS + HEADS * HEAD;
/// Where in a head the output's weights begin.
const OUTPUT: usize = (WIDTH + 1) * HIDDEN;
/// The largest weight that a row's `i8` holds.
const LIMIT: f32 = i8::MAX as f32 / ROW_UNIT as f32;
const DECAY: f32 = 0.05;

/// Each vector has a number for each weight, in the order of the file.
pub(super) struct ChancesModel {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
}

/// What each layer gave for one position.
pub(super) struct Activations {
    sum: [f32; WIDTH],
    hidden: [f32; HIDDEN],
    pub(super) output: f32,
}

impl ChancesModel {
    /// Every head starts the same, so that at first they all want the same of the rows.
    pub(super) fn random(random: &mut Rng) -> Self {
        let mut within = |limit: f32| (random.f32() * 2.0 - 1.0) * limit;
        let mut weights: Vec<_> = (0..ROWS).map(|_| within(0.02)).collect();
        let head: Vec<_> = (1..HEAD).map(|_| within(0.15)).chain([0.5]).collect();
        weights.extend(head.repeat(HEADS));
        let [gradient, momentum, variance] = [(); 3].map(|()| vec![0.0; SIZE]);
        Self { weights, gradient, momentum, variance }
    }

    #[inline(always)]
    pub(super) fn forward(&self, inputs: &Inputs) -> Activations {
        let mut sum = [0.0; WIDTH];
        for feature in inputs.active {
            accumulate(&mut sum, &self.weights.as_chunks().0[usize::from(feature)], 1.0);
        }
        let sum = sum.map(|it: f32| it.max(0.0));
        let head = &self.weights[head_of(inputs)..];
        let mut hidden = [0.0; HIDDEN];
        for (index, value) in hidden.iter_mut().enumerate() {
            *value = unit(&head[index * (WIDTH + 1)..], &sum).max(0.0);
        }
        Activations { sum, hidden, output: unit(&head[OUTPUT..], &hidden) }
    }

    /// Adds to the gradient what `error` in the output means for each weight.
    #[inline(always)]
    pub(super) fn backward(&mut self, inputs: &Inputs, pass: &Activations, error: f32) {
        let head = &self.weights[head_of(inputs)..];
        let slopes = &mut self.gradient[head_of(inputs)..];
        add_slopes(&mut slopes[OUTPUT..], &pass.hidden, error);
        let mut errors = [0.0; WIDTH];
        for index in (0..HIDDEN).filter(|&index| pass.hidden[index] > 0.0) {
            let (first, error) = (index * (WIDTH + 1), error * head[OUTPUT + index]);
            add_slopes(&mut slopes[first..], &pass.sum, error);
            accumulate(&mut errors, &head[first..].as_chunks().0[0], error);
        }
        for (error, sum) in errors.iter_mut().zip(pass.sum) {
            *error = if sum > 0.0 { *error } else { 0.0 };
        }
        for feature in inputs.active {
            accumulate(&mut self.gradient.as_chunks_mut().0[usize::from(feature)], &errors, 1.0);
        }
    }

    #[inline(always)]
    pub(super) fn descend(&mut self, rate: f32) {
        let moments = self.momentum.iter_mut().zip(&mut self.variance);
        let weights = self.weights.iter_mut().zip(&mut self.gradient);
        for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
            // The small constant keeps idle weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(gradient) + 1e-12;
            *momentum = 0.9 * *momentum + 0.1 * slope;
            *variance = 0.99 * *variance + 0.01 * slope * slope;
            let step = *momentum / (variance.sqrt() + 0.01) + DECAY * *weight;
            *weight = (*weight - rate * step).clamp(-LIMIT, LIMIT);
        }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (rows, heads) = self.weights.split_at(ROWS);
        let rounded =
            |weight: f32, unit: i64| ((weight * unit as f32).round() as i16).to_le_bytes();
        let rows = rows.iter().map(|&weight| rounded(weight, ROW_UNIT)[0]);
        rows.chain(heads.iter().flat_map(|&weight| rounded(weight, HEAD_UNIT))).collect()
    }
}

#[inline(always)]
fn head_of(inputs: &Inputs) -> usize {
    ROWS + usize::from(inputs.head) * HEAD
}

/// `weights` begins with one for each input, and then a bias.
#[inline(always)]
fn unit<const N: usize>(weights: &[f32], inputs: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (weights, inputs) in weights[..N].as_chunks::<8>().0.iter().zip(inputs.as_chunks::<8>().0) {
        lanes = std::array::from_fn(|lane| lanes[lane] + weights[lane] * inputs[lane]);
    }
    lanes.iter().sum::<f32>() + weights[N]
}

#[inline(always)]
fn add_slopes<const N: usize>(slopes: &mut [f32], inputs: &[f32; N], error: f32) {
    accumulate(&mut slopes.as_chunks_mut().0[0], inputs, error);
    slopes[N] += error;
}

#[inline(always)]
fn accumulate<const N: usize>(total: &mut [f32; N], values: &[f32; N], scale: f32) {
    let mut sum = *total;
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += value * scale;
    }
    *total = sum;
}
