//! Moves, positions and games to and from text.

mod boardarray;
mod diagram;
mod error;
mod export;
mod field;
mod history;
mod import;
pub(crate) mod link;
mod moves;
mod record;
mod replay;
mod tags;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use boardarray::BadBoard;
pub(crate) use error::{BadMove, BadPosition, Field, ImportError};
pub(crate) use export::{write_fen, write_moves, write_obx, write_pgn};
pub(crate) use field::Keyword;
pub(crate) use history::{HISTORY_LIMIT, read_history, write_history};
pub(crate) use import::read_text;
pub(crate) use moves::ascii_digit;
pub(crate) use record::Record;
