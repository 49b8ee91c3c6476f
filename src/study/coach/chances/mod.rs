//! Practical chances: the goats' expected score between two equal, fallible players.
//!
//! A small network gives them, in integers so that every machine agrees. Its file holds a row of
//! `i8` for each feature, then each head as little-endian `i16`: for each hidden unit its weights
//! and its bias, and last the output's.

pub mod features;

use serde::{Serialize, Serializer};

use crate::rules::{Position, Side};
use features::{FEATURES, HEADS, Inputs};

pub const WIDTH: usize = 64;
pub const HIDDEN: usize = 16;
/// The numbers in one head.
pub const HEAD: usize = (WIDTH + 1) * HIDDEN + HIDDEN + 1;
/// What stands for 1 in a row, and in a head.
pub const ROW_UNIT: i64 = 128;
pub const HEAD_UNIT: i64 = 4096;

/// What `baghchal fit-chances` wrote.
static WEIGHTS: &[u8; FEATURES * WIDTH + HEADS * HEAD * 2] = include_bytes!("weights.bin");

/// The goats' share, in thousandths. Only a finished game has none or all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances(i16);

impl Chances {
    pub const ALL: i16 = 1000;

    /// The same with or without the solution.
    pub fn of(position: Position) -> Self {
        match position.winner() {
            Some(Side::Goat) => Self(Self::ALL),
            Some(Side::Tiger) => Self(0),
            None => Self::predict(WEIGHTS, Inputs::of(position)),
        }
    }

    pub fn predict(weights: &[u8], inputs: Inputs) -> Self {
        let (rows, heads) = weights.split_at(FEATURES * WIDTH);
        let mut sum = [0_i16; WIDTH];
        for feature in inputs.active {
            let row = &rows.as_chunks::<WIDTH>().0[usize::from(feature)];
            for (total, weight) in sum.iter_mut().zip(row) {
                *total = total.wrapping_add(weight.cast_signed().into());
            }
        }
        let head = &heads.as_chunks().0[usize::from(inputs.head) * HEAD..][..HEAD];
        let (hidden, output) = head.split_at((WIDTH + 1) * HIDDEN);
        let sum = sum.map(i64::from);
        let hidden: [_; HIDDEN] =
            std::array::from_fn(|it| unit(&hidden[it * (WIDTH + 1)..], &sum, ROW_UNIT));
        let one = ROW_UNIT * HEAD_UNIT;
        let share = unit(output, &hidden, one) * i64::from(Self::ALL) / (one * HEAD_UNIT);
        Self(share.clamp(1, i64::from(Self::ALL) - 1) as i16)
    }

    pub fn thousandths(self, side: Side) -> i16 {
        if side == Side::Goat { self.0 } else { Self::ALL - self.0 }
    }

    /// Rounded, but never to a certainty. The two sides' add up to 100.
    pub fn percent(self, side: Side) -> u8 {
        let goats = match self.0 {
            0 | Self::ALL => self.0 / 10,
            share => ((share + 5) / 10).clamp(1, 99),
        };
        (if side == Side::Goat { goats } else { 100 - goats }) as u8
    }

    pub fn share(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ALL)
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_f64(self.share())
    }
}

/// One unit's sum over the inputs above zero, in which `one` stands for 1.
fn unit<const N: usize>(weights: &[[u8; 2]], inputs: &[i64; N], one: i64) -> i64 {
    let inputs = inputs.iter().map(|&input| input.max(0)).chain([one]);
    weights.iter().zip(inputs).map(|(&it, input)| i64::from(i16::from_le_bytes(it)) * input).sum()
}
