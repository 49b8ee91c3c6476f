//! Puzzles and drills: a position and a task. `docs/puzzles.md` has the goals and the data.

mod attempt;
pub mod audit;
mod collection;
mod drill;
mod exercise;
mod goal;
mod judge;
mod refutation;
#[cfg(test)]
mod tests;
mod theme;
mod worksheet;

pub use attempt::{Attempt, AttemptState, with_true_par};
#[cfg(feature = "workshop")]
pub use collection::themed;
pub use collection::{Selection, daily, drills, listed_on, of_the_day};
pub use drill::Drill;
pub use exercise::{Exercise, Task};
pub use goal::{Goal, Grade, InvalidExercise, Objective};
pub use judge::Puzzle;
pub use refutation::Refutation;
pub use worksheet::Worksheet;
