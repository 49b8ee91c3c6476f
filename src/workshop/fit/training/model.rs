//! A network in floating point, with its gradients.
//!
//! Sums are taken in a fixed order and use only IEEE operations, so a fit repeats bit for bit.

use fastrand::Rng;

use crate::engine::eval::network::{
    CEILING, HEAD_BYTES, HIDDEN, Inputs, OUTPUTS, Shape, UNIT, WEIGHT_UNIT, WIDTH,
};

/// The largest weights that the integer network can hold and sum.
const ROW_LIMIT: f32 = i8::MAX as f32 / UNIT as f32;
const WEIGHT_LIMIT: f32 = 7.0;
const INPUT_LIMIT: f32 = CEILING as f32 / UNIT as f32;

/// A layer is a line of weights for each input, and then a line of biases.
const SECOND_LAYER: usize = (WIDTH + 1) * HIDDEN;
const THIRD_LAYER: usize = SECOND_LAYER + (HIDDEN + 1) * HIDDEN;
const HEAD: usize = (THIRD_LAYER + (HIDDEN + 1) * OUTPUTS).next_multiple_of(LANES);
const LANES: usize = 16;

/// One number for each weight: the weights themselves, or their gradients or moments.
pub(super) struct FloatNetwork {
    storage: Vec<f32>,
    /// Where the first cache line begins.
    start: usize,
    /// How many of the numbers are for the rows, which come before the heads, and how many in all.
    rows: usize,
    size: usize,
}

/// What every layer gave for one position, before clipping.
pub(crate) struct ForwardPass<const ACTIVE: usize> {
    features: [u16; ACTIVE],
    head: usize,
    sum: [f32; WIDTH],
    first: [f32; HIDDEN],
    second: [f32; HIDDEN],
    pub(crate) outputs: [f32; OUTPUTS],
}

impl FloatNetwork {
    pub(super) fn zeroed(shape: Shape) -> Self {
        let rows = shape.features * WIDTH;
        let size = rows + shape.heads * HEAD;
        let storage = vec![0.0; size + LANES];
        Self { start: storage.as_ptr().align_offset(LANES * size_of::<f32>()), storage, rows, size }
    }

    /// Every head starts the same, so that at first they all want the same of the rows.
    pub(super) fn random(shape: Shape, random: &mut Rng) -> Self {
        let mut model = Self::zeroed(shape);
        let mut within = |limit: f32| (random.f32() * 2.0 - 1.0) * limit;
        let (rows, heads) = model.rows_and_heads();
        rows.fill_with(|| within(0.03));
        let head: Vec<_> =
            (0..HEAD).map(|index| within(if index < SECOND_LAYER { 0.2 } else { 0.35 })).collect();
        heads.chunks_mut(HEAD).for_each(|copy| copy.copy_from_slice(&head));
        model
    }

    #[inline(always)]
    pub(super) fn values(&self) -> &[f32] {
        &self.storage[self.start..][..self.size]
    }

    #[inline(always)]
    pub(super) fn values_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..][..self.size]
    }

    #[inline(always)]
    fn rows_and_heads(&mut self) -> (&mut [f32], &mut [f32]) {
        self.storage[self.start..][..self.size].split_at_mut(self.rows)
    }

    #[inline(always)]
    pub(super) fn keep_within_limits(&mut self) {
        let (rows, heads) = self.rows_and_heads();
        for (weights, limit) in [(rows, ROW_LIMIT), (heads, WEIGHT_LIMIT)] {
            for weight in weights {
                *weight = weight.clamp(-limit, limit);
            }
        }
    }

    #[inline(always)]
    pub(super) fn forward<const ACTIVE: usize>(
        &self,
        inputs: Inputs<ACTIVE>,
    ) -> ForwardPass<ACTIVE> {
        let (features, head) = (inputs.active, self.rows + usize::from(inputs.head) * HEAD);
        let rows = self.values().as_chunks::<WIDTH>().0;
        let mut sum = [0.0; WIDTH];
        for feature in features {
            add_scaled(&mut sum, &rows[usize::from(feature)], 1.0);
        }
        let layers = &self.values()[head..];
        let first = forward(layers, &sum);
        let second = forward(&layers[SECOND_LAYER..], &first);
        let outputs = forward(&layers[THIRD_LAYER..], &second);
        ForwardPass { features, head, sum, first, second, outputs }
    }

    /// Adds to `gradient` what `errors`, the loss's slope in each output, means for each weight.
    #[inline(always)]
    pub(super) fn backward<const ACTIVE: usize>(
        &self,
        pass: &ForwardPass<ACTIVE>,
        errors: [f32; OUTPUTS],
        gradient: &mut Self,
    ) {
        let (layers, slopes) =
            (&self.values()[pass.head..], &mut gradient.values_mut()[pass.head..]);
        let errors =
            backward(&layers[THIRD_LAYER..], &pass.second, errors, &mut slopes[THIRD_LAYER..]);
        let errors =
            backward(&layers[SECOND_LAYER..], &pass.first, errors, &mut slopes[SECOND_LAYER..]);
        let errors = backward(layers, &pass.sum, errors, slopes);
        let rows = gradient.values_mut().as_chunks_mut::<WIDTH>().0;
        for feature in pass.features {
            add_scaled(&mut rows[usize::from(feature)], &errors, 1.0);
        }
    }

    /// The weights file, in the layout that [`crate::engine::eval::network`] reads.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (rows, heads) = self.values().split_at(self.rows);
        let mut bytes: Vec<_> = rows.iter().map(|&it| rounded(it, UNIT).to_le_bytes()[0]).collect();
        for head in heads.chunks(HEAD) {
            let end = bytes.len() + HEAD_BYTES;
            write_layer::<WIDTH, HIDDEN>(head, &mut bytes);
            write_layer::<HIDDEN, HIDDEN>(&head[SECOND_LAYER..], &mut bytes);
            write_layer::<HIDDEN, OUTPUTS>(&head[THIRD_LAYER..], &mut bytes);
            bytes.resize(end, 0);
        }
        bytes
    }
}

fn rounded(weight: f32, unit: i32) -> i16 {
    (weight * unit as f32).round() as i16
}

fn write_layer<const IN: usize, const OUT: usize>(layer: &[f32], bytes: &mut Vec<u8>) {
    let lines = layer.as_chunks::<OUT>().0;
    for output in 0..OUT {
        let weights = lines[..IN].iter().map(|line| rounded(line[output], WEIGHT_UNIT));
        bytes.extend(weights.flat_map(i16::to_le_bytes));
    }
    bytes.extend(lines[IN].iter().flat_map(|&bias| rounded(bias, UNIT).to_le_bytes()));
}

#[inline(always)]
fn forward<const IN: usize, const OUT: usize>(layer: &[f32], inputs: &[f32; IN]) -> [f32; OUT] {
    let lines = &layer.as_chunks::<OUT>().0[..=IN];
    let mut outputs = lines[IN];
    for input in PositiveIndices::among(inputs) {
        add_scaled(&mut outputs, &lines[input], inputs[input].min(INPUT_LIMIT));
    }
    outputs
}

/// Returns the loss's slope in each input.
#[inline(always)]
fn backward<const IN: usize, const OUT: usize>(
    layer: &[f32],
    inputs: &[f32; IN],
    errors: [f32; OUT],
    slopes: &mut [f32],
) -> [f32; IN] {
    let lines = &layer.as_chunks::<OUT>().0[..=IN];
    let slopes = &mut slopes.as_chunks_mut::<OUT>().0[..=IN];
    add_scaled(&mut slopes[IN], &errors, 1.0);
    let mut earlier = [0.0; IN];
    for input in PositiveIndices::among(inputs) {
        add_scaled(&mut slopes[input], &errors, inputs[input].min(INPUT_LIMIT));
        if inputs[input] < INPUT_LIMIT {
            earlier[input] = dot(&lines[input], &errors);
        }
    }
    earlier
}

/// The indices of the inputs above zero. The others, which are most, have no effect.
struct PositiveIndices(u128);

impl PositiveIndices {
    #[inline(always)]
    fn among<const N: usize>(inputs: &[f32; N]) -> Self {
        let mut all = 0;
        for (index, chunk) in inputs.as_chunks::<32>().0.iter().enumerate() {
            let mut bits = 0_u32;
            for (lane, &input) in chunk.iter().enumerate() {
                bits |= u32::from(input > 0.0) << lane;
            }
            all |= u128::from(bits) << (32 * index);
        }
        Self(all)
    }
}

impl Iterator for PositiveIndices {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(total: &mut [f32; N], values: &[f32; N], scale: f32) {
    let mut sum = *total;
    for lane in 0..N {
        sum[lane] += values[lane] * scale;
    }
    *total = sum;
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for lane in 0..N {
        lanes[lane % 8] += left[lane] * right[lane];
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
