//! Ranks the puzzles of a streak.

mod streak;

pub(crate) use streak::rank_puzzles;
