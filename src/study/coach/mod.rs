//! Hints, marks and reviews.

mod hint;
mod review;
pub(crate) mod standing;

pub(crate) use hint::{Certainty, Effect, Hint};
pub(crate) use review::{Critique, Review};
