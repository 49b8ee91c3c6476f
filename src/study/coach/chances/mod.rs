//! Practical chances: the goats' expected score between two equal, fallible players.

pub mod features;

use serde::{Serialize, Serializer};

use crate::cpu::with_simd;
use crate::engine::eval::network::{CacheAligned, UNIT};
use crate::rules::{Position, Side};
use features::SHAPE;

/// The network's first output is the goats' lead over an even share, times this.
pub const SCALE: i32 = 4;

/// What `baghchal fit-chances` wrote.
static WEIGHTS: CacheAligned<{ SHAPE.file_bytes() }> = CacheAligned(*include_bytes!("weights.bin"));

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
            None => Self::predict(&WEIGHTS.0, position),
        }
    }

    /// What a network with these weights gives an unfinished game.
    pub fn predict(weights: &[u8], position: Position) -> Self {
        let inputs = features::inputs(position);
        let [lead, ..] = with_simd(
            #[inline(always)]
            || SHAPE.run(weights, inputs),
        );
        let all = i32::from(Self::ALL);
        Self((all / 2 + lead * all / (SCALE * UNIT)).clamp(1, all - 1) as i16)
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
