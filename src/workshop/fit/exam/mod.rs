//! Positions with known answers, by which the engine is measured where it has no solution file.

mod draw;
pub(crate) mod grade;
mod table;

pub(crate) use draw::ExamGames;
pub(crate) use table::{ExamPosition, parse, to_text};
