//! What teaches: the coach, the puzzles and the course.

pub(crate) mod coach;
pub(crate) mod course;
pub(crate) mod puzzle;
