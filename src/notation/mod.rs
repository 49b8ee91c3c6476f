//! Moves, positions and games to and from text.

mod annotations;
mod boardarray;
mod export;
mod field;
mod history;
pub mod import;
pub mod link;
mod moves;
mod record;
#[cfg(test)]
mod tests;

pub use annotations::Annotations;
pub use boardarray::BadBoard;
pub use export::{
    write_fen, write_marked_moves, write_marked_pgn, write_moves, write_obx, write_pgn,
};
pub use field::Keyword;
pub use history::{HISTORY_LIMIT, read_history, write_history};
pub use moves::ascii_digit;
pub use record::Record;
