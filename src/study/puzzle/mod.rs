//! Puzzles and drills: a position and a task. `docs/puzzles.md` has the goals and the data.

mod attempt;
#[cfg(any(test, feature = "workshop"))]
pub(crate) mod audit;
mod collection;
mod drill;
mod exercise;
mod goal;
mod goal_search;
mod judge;
mod maxim;
mod refutation;
#[cfg(test)]
mod tests;
#[cfg(any(test, feature = "workshop"))]
mod theme;

pub(crate) use attempt::{Attempt, AttemptState};
#[cfg(feature = "workshop")]
pub(crate) use collection::daily;
pub(crate) use collection::{Selection, drills, listed_on, of_the_day};
pub(crate) use drill::Drill;
pub(crate) use exercise::{Exercise, Task};
pub(crate) use goal::{Goal, Grade, Objective, Unsound};
pub(crate) use refutation::Shortcoming;
#[cfg(any(test, feature = "workshop"))]
pub(crate) use {judge::Puzzle, maxim::Maxim};
