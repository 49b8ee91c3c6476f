//! Moves, positions and games to and from text.

mod boardarray;
mod export;
mod field;
mod history;
pub(crate) mod import;
pub(crate) mod link;
mod moves;
mod record;
#[cfg(test)]
mod tests;

pub(crate) use boardarray::BadBoard;
pub(crate) use export::{write_fen, write_moves, write_obx, write_pgn};
pub(crate) use field::Keyword;
pub(crate) use history::{HISTORY_LIMIT, read_history, write_history};
pub(crate) use moves::ascii_digit;
pub(crate) use record::Record;
