//! The fitted network, in integers so that every machine gets the same answer.
//!
//! The active features' rows are summed, and two small layers turn the sum into a [`Forecast`].
//! Each of the rules has a weights file, which holds every row as `i8`, then each head's three layers. A layer is, for each
//! output, its weights and then, for each output, its bias, all as little-endian `i16`.
//!
//! No sum can overflow. They are written as wrapping so that debug builds can vectorise them too.

pub mod features;
mod products;

use crate::cpu::with_simd;
use crate::rules::{Position, Rules};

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

const fn file_bytes(rules: Rules) -> usize {
    features::count(rules) * WIDTH + features::heads(rules) * HEAD_BYTES
}

/// The network's opinion of a position, in [`UNIT`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The log-odds that the position is a win for the goats, and for the tigers.
    pub goats_win: i32,
    pub tigers_win: i32,
    /// The square root of the plies that a won sliding position has left.
    pub root_of_plies: i32,
}

#[derive(Clone, Copy)]
pub struct Network<'a> {
    pub rules: Rules,
    pub weights: &'a [u8],
}

#[repr(align(64))]
struct CacheAligned<const BYTES: usize>([u8; BYTES]);

static FIVE_CAPTURES: CacheAligned<{ file_bytes(Rules::Five) }> =
    CacheAligned(*include_bytes!("weights.bin"));
static LONG_GAME: CacheAligned<{ file_bytes(Rules::All) }> =
    CacheAligned(*include_bytes!("long-game.bin"));

/// The weights that `baghchal fit` made, read where they lie in the executable.
pub static NETWORK: Network = Network { rules: Rules::Five, weights: &FIVE_CAPTURES.0 };
pub(super) static LONG_GAME_NETWORK: Network = Network { rules: Rules::All, weights: &LONG_GAME.0 };

impl Network<'_> {
    /// `position` must be canonical. More goats taken than its rules allow count as the most.
    pub fn forecast(self, position: Position) -> Forecast {
        with_simd(
            #[inline(always)]
            || self.run(position),
        )
    }

    #[inline(always)]
    fn run(self, position: Position) -> Forecast {
        let (rows, heads) = self.weights.split_at(features::count(self.rules) * WIDTH);
        let rows = rows.as_chunks::<WIDTH>().0;
        let mut sum = [0_i16; WIDTH];
        for feature in features::active(self.rules, position) {
            let row = &rows[usize::from(feature)];
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_add(row[lane].cast_signed().into());
            }
        }
        let head = &heads.as_chunks::<HEAD_BYTES>().0[features::head(self.rules, position)];
        let first: [i16; HIDDEN] = layer(head, sum);
        let second: [i16; HIDDEN] = layer(&head[SECOND_LAYER..], first);
        let [goats_win, tigers_win, root_of_plies] =
            layer::<HIDDEN, OUTPUTS>(&head[THIRD_LAYER..], second).map(i32::from);
        Forecast { goats_win, tigers_win, root_of_plies }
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
