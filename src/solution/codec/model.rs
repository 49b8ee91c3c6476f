//! Turns a bit's clues into its chance, by logistic regression.

use super::block::{Block, BlockWords};
use super::context::{self, Clues, WEIGHTS};

/// Weights and their sums are log odds, in sixteenths.
const SCALE: f32 = 16.0;
const SUMS: usize = 2048;

/// The chance for each sum of weights, offset by half the table. Multiplication, unlike `exp`,
/// gives the same answer on every machine.
static CHANCES: [u16; SUMS] = {
    const E_TO_A_SIXTEENTH: f64 = 1.064_494_458_917_859_3;
    let mut chances = [0; SUMS];
    let (mut sum, mut odds) = (0, 1.0);
    while sum < SUMS / 2 {
        let against = (65_536.0 / (1.0 + odds)) as u16;
        let against = if against == 0 { 1 } else { against };
        chances[SUMS / 2 - sum] = against;
        chances[SUMS / 2 + sum] = against.wrapping_neg();
        odds *= E_TO_A_SIXTEENTH;
        sum += 1;
    }
    chances
};

/// The weights for one layer, as the file holds them.
pub(in crate::solution) struct BitModel(pub(in crate::solution) [u8; BitModel::BYTES]);

impl BitModel {
    pub(in crate::solution) const BYTES: usize = WEIGHTS;

    #[inline(always)]
    pub(super) fn chance(&self, clues: Clues) -> u16 {
        chance_of(clues.iter().map(|&clue| i32::from(self.0[place(clue)].cast_signed())).sum())
    }

    /// Fits by AdaGrad with a falling rate. Its order and its arithmetic are the same everywhere.
    #[inline(always)]
    pub(super) fn fit(mut examples: Vec<(Block, &BlockWords)>) -> Self {
        const MOST_STEPS: usize = 4000;
        const FIRST_RATE: f32 = 0.5;

        let (mut weights, mut squared_errors) = ([0.0_f32; WEIGHTS], [1.0_f32; WEIGHTS]);
        shuffle(&mut examples);
        let steps = MOST_STEPS.min(examples.len() * 8);
        for (step, &(block, words)) in examples.iter().cycle().take(steps).enumerate() {
            let rate = FIRST_RATE * SCALE * (1.0 - step as f32 / steps as f32);
            context::walk(
                block,
                words.len(),
                #[inline(always)]
                |clues, question| {
                    let bit = question.answer(words);
                    let sum: f32 = clues.iter().map(|&clue| weights[place(clue)]).sum();
                    let error = f32::from(bit) - f32::from(chance_of(sum as i32)) / 65_536.0;
                    for place in clues.iter().map(|&clue| place(clue)) {
                        squared_errors[place] += error * error;
                        weights[place] += rate * error / squared_errors[place].sqrt();
                    }
                    bit
                },
            );
        }
        Self(weights.map(|weight| (weight.round() as i8).cast_unsigned()))
    }
}

/// As fastrand's own on a 64-bit machine. That draws a `usize`, so it differs on a 32-bit one.
fn shuffle<T>(items: &mut [T]) {
    let mut random = fastrand::Rng::with_seed(0);
    for last in 1..items.len() {
        items.swap(last, random.u64(..=last as u64) as usize);
    }
}

#[inline(always)]
fn place(clue: u16) -> usize {
    usize::from(clue) % WEIGHTS
}

#[inline(always)]
fn chance_of(sum: i32) -> u16 {
    CHANCES[(sum + SUMS as i32 / 2) as usize % SUMS]
}
