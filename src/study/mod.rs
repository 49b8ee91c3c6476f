//! What teaches: the coach, the puzzles and the course.

pub mod coach;
pub mod course;
pub mod models;
pub mod openings;
pub mod puzzle;
pub mod report;
pub mod retry;
pub mod streak;
pub mod tactics;
