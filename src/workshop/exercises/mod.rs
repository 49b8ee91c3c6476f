//! Draws the puzzles from the solution.

mod puzzles;
mod sparring;

pub(crate) use puzzles::draw;
