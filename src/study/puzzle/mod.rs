//! Puzzles and drills: a position and a task. `docs/puzzles.md` has the goals and the data.

mod attempt;
#[cfg(any(test, feature = "workshop"))]
pub mod audit;
mod collection;
mod drill;
mod exercise;
mod goal;
mod goal_search;
mod judge;
mod refutation;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "workshop"))]
mod theme;
mod worksheet;

pub use attempt::{Attempt, AttemptState};
#[cfg(feature = "workshop")]
pub use collection::daily;
pub use collection::{Selection, drills, listed_on, of_the_day};
pub use drill::Drill;
pub use exercise::{Exercise, Task};
pub use goal::{Goal, Grade, Objective, Unsound};
pub use judge::Puzzle;
pub use refutation::Shortcoming;
pub use worksheet::Worksheet;
