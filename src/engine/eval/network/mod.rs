//! Runs a network, in integers so that every machine gets the same answer.
//!
//! The active features' rows are summed, and one of several heads, each of three small layers,
//! turns the sum into the outputs. A weights file holds every row as `i8`, then each head's layers.
//! A layer is each output's weights and then each output's bias, all as little-endian `i16`.
//!
//! No sum can overflow. They are written as wrapping so that debug builds can vectorise them too.

pub mod features;
mod products;

pub const WIDTH: usize = 128;
pub const HIDDEN: usize = 32;
pub const OUTPUTS: usize = 3;

/// What stands for 1 in a row, a bias and every layer's output.
pub const UNIT: i32 = 256;
/// What stands for 1 in a layer's weight.
pub const WEIGHT_UNIT: i32 = 1024;
/// The most that a layer takes as an input, which keeps its sums within 32 bits.
pub const CEILING: i16 = 8 * UNIT as i16;

const fn layer_bytes(inputs: usize, outputs: usize) -> usize {
    (inputs + 1) * outputs * 2
}

const SECOND_LAYER: usize = layer_bytes(WIDTH, HIDDEN);
const THIRD_LAYER: usize = SECOND_LAYER + layer_bytes(HIDDEN, HIDDEN);
/// Padded to whole cache lines.
pub const HEAD_BYTES: usize = (THIRD_LAYER + layer_bytes(HIDDEN, OUTPUTS)).next_multiple_of(64);

/// What one network may have more or fewer of than another.
#[derive(Clone, Copy)]
pub struct Shape {
    pub features: usize,
    pub heads: usize,
}

/// What a network sees of one position.
#[derive(Clone, Copy)]
pub struct Inputs<const ACTIVE: usize> {
    pub active: [u16; ACTIVE],
    pub head: u8,
}

/// A weights file in the executable, where it is read as it lies.
#[repr(align(64))]
pub struct CacheAligned<const BYTES: usize>(pub [u8; BYTES]);

impl Shape {
    pub const fn file_bytes(self) -> usize {
        self.features * WIDTH + self.heads * HEAD_BYTES
    }

    /// The outputs, in [`UNIT`]s. Call it within `with_simd`.
    #[inline(always)]
    pub fn run<const ACTIVE: usize>(
        self,
        weights: &[u8],
        inputs: Inputs<ACTIVE>,
    ) -> [i32; OUTPUTS] {
        let (rows, heads) = weights.split_at(self.features * WIDTH);
        let rows = rows.as_chunks::<WIDTH>().0;
        let mut sum = [0_i16; WIDTH];
        for feature in inputs.active {
            let row = &rows[usize::from(feature)];
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_add(row[lane].cast_signed().into());
            }
        }
        let head = &heads.as_chunks::<HEAD_BYTES>().0[usize::from(inputs.head)];
        let first: [i16; HIDDEN] = layer(head, sum);
        let second: [i16; HIDDEN] = layer(&head[SECOND_LAYER..], first);
        layer::<HIDDEN, OUTPUTS>(&head[THIRD_LAYER..], second).map(i32::from)
    }
}

#[inline(always)]
fn layer<const IN: usize, const OUT: usize>(bytes: &[u8], mut inputs: [i16; IN]) -> [i16; OUT] {
    let (weights, biases) = bytes[..layer_bytes(IN, OUT)].as_chunks::<2>().0.split_at(IN * OUT);
    for input in &mut inputs {
        *input = (*input).clamp(0, CEILING);
    }
    let sums: [i32; OUT] = products::multiply(weights.as_chunks().0, &inputs);
    let mut outputs = [0; OUT];
    for lane in 0..OUT {
        let scaled = (sums[lane] + WEIGHT_UNIT / 2) >> WEIGHT_UNIT.ilog2();
        let biased = scaled + i32::from(i16::from_le_bytes(biases[lane]));
        outputs[lane] = biased.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    outputs
}
