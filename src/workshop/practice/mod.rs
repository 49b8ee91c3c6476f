//! Ranks the puzzles of a streak, and fits the report's estimate of a level.

mod level;
mod streak;

pub(crate) use level::{Ladder, ladder_games};
pub(crate) use streak::rank_puzzles;
