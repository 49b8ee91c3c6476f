//! What can be counted on the board, and what can be forced within a few moves.

mod claim;
pub mod features;
mod goal_search;
mod idea;
mod proof;
mod rule_of_thumb;

pub use crate::engine::eval::fortress;
pub use claim::{Aim, Claim};
pub use goal_search::{GoalSearch, TooDeep};
pub use idea::Idea;
pub use proof::{Pattern, Proof};
pub use rule_of_thumb::RuleOfThumb;
