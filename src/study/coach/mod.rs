//! Chances, marks, reasons, hints and reviews. `docs/coach.md` has the method and the figures.

pub mod chances;
mod effect;
mod explanation;
mod exploration;
mod hint;
mod judgement;
mod line;
mod ranking;
mod reason;
mod review;
pub mod standing;
mod tactic;
#[cfg(test)]
mod tests;

pub use chances::Chances;
pub use effect::Effect;
pub use explanation::Explanation;
pub use exploration::Exploration;
pub use hint::{Certainty, Hint};

#[cfg(feature = "workshop")]
pub use judgement::GLANCE_NODES;
pub use judgement::{Critique, Flaw, Judgement};
pub use line::{BestLine, LineEnd};
pub use ranking::Candidate;
pub use reason::Reason;
pub use review::{Review, Squeeze};
pub use tactic::Tactic;
