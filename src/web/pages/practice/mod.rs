//! The rules, the course, the puzzles and the drills.

mod exercise;
mod focus;
mod learn;
mod openings;
mod puzzle;
mod report;
mod retry;
mod rules;
mod setting;
mod status;
mod streak;
mod words;
mod worksheet;

use axum::routing::{MethodRouter, get};

pub(super) fn routes() -> Vec<(&'static str, MethodRouter)> {
    vec![
        ("/rules", get(rules::show)),
        ("/learn", get(learn::show)),
        ("/openings", get(openings::show)),
        ("/puzzle", get(puzzle::show)),
        ("/worksheet", get(worksheet::show)),
        ("/retry", get(retry::show)),
        ("/report", get(report::show)),
        ("/api/report", get(report::json)),
        ("/streak", get(streak::show)),
    ]
}
