//! Positions with known answers, by which the engine is measured where it has no solution file.

mod draw;
pub(crate) mod grade;
mod table;

pub(crate) use draw::TestGames;
pub(crate) use table::{TestPosition, parse, to_text};
