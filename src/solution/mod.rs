//! The solver, its file and the probe, for the five-capture rules.

mod outcome;

pub(crate) use outcome::{Outcome, Value};
