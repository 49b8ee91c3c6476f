//! Chances, marks, reasons, hints and reviews. `docs/coach.md` has the method and the figures.

mod advisor;
pub(crate) mod chances;
mod effect;
mod explanation;
mod exploration;
mod hint;
mod idea;
mod judgement;
mod line;
mod ranking;
mod reason;
mod review;
pub(crate) mod sight;
pub(crate) mod standing;
mod tactic;
#[cfg(test)]
mod tests;

pub(crate) use chances::Chances;
pub(crate) use effect::Effect;
pub(crate) use explanation::Explanation;
pub(crate) use exploration::Exploration;
pub(crate) use hint::{Certainty, Hint};
pub(crate) use idea::Idea;
#[cfg(feature = "workshop")]
pub(crate) use judgement::GLANCE_NODES;
pub(crate) use judgement::{Critique, Flaw, Judgement};
pub(crate) use line::{BestLine, LineEnd};
pub(crate) use ranking::Candidate;
pub(crate) use reason::Reason;
pub(crate) use review::{Review, Squeeze};
pub(crate) use tactic::Tactic;
