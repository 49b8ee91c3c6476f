//! The rules, the course and the puzzles.

mod puzzle;
mod puzzle_words;
mod rules;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![("/rules", get(rules::show)), ("/learn", get(rules::show)), ("/puzzle", get(puzzle::show))]
}
