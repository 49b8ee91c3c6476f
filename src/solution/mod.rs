//! The solver, its file and the probe, for the five-capture rules.

mod classes;
#[cfg(feature = "workshop")]
mod label;
mod outcome;
mod plane;
mod solver;
mod subsets;
mod vectors;

#[cfg(feature = "workshop")]
pub(crate) use label::label;
use outcome::Aim;
pub(crate) use outcome::{Outcome, Value};
pub(crate) use vectors::widest;

/// The most goats that can have been taken in a game that is still running.
const MOST_TAKEN: u8 = crate::rules::Rules::Five.captures_to_win() - 1;
