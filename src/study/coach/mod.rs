//! Hints, marks and reviews. `docs/coach.md` has the method and the figures.

pub(crate) mod chances;
mod hint;
mod idea;
mod reason;
mod review;
pub(crate) mod sight;
pub(crate) mod standing;
mod tactic;

pub(crate) use chances::Chances;
pub(crate) use hint::{Certainty, Effect, Hint};
pub(crate) use idea::Idea;
pub(crate) use reason::{Explanation, Reason};
pub(crate) use review::{Critique, Review};
pub(crate) use tactic::Tactic;
