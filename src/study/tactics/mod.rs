//! What can be counted on the board, and what can be forced within a few moves.

pub mod features;
mod idea;
mod rule_of_thumb;

pub use idea::Idea;
pub use rule_of_thumb::RuleOfThumb;
