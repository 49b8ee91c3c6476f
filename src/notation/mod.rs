//! Moves, positions and games to and from text.

mod boardarray;
mod history;
mod moves;

pub(crate) use boardarray::BadBoard;
pub(crate) use history::{HISTORY_LIMIT, read_history, write_history};
pub(crate) use moves::ascii_digit;
