//! Chances, marks, reasons, hints and reviews. `docs/coach.md` has the method and the figures.

pub mod chances;
mod critique;
mod effort;
mod exploration;
mod hint;
mod judgement;
mod level;
mod line;
mod moments;
mod purpose;
mod ranking;
mod reason;
mod review;
pub mod standing;
#[cfg(test)]
mod tests;

pub use chances::Chances;
pub use critique::{Critique, Flaw};
pub use exploration::Exploration;
pub use hint::{Certainty, Hint};
pub use judgement::Judgement;
pub use line::{BestLine, LineEnd, Variations};
pub use moments::{KeyMoments, reach};
pub use purpose::{Price, Purpose};
pub use ranking::Candidate;
pub use reason::Reason;
pub use review::Review;
