//! Links as text: the short code, and long links as mail and chat programs leave them.

mod code;
mod code_moves;
mod code_notes;
mod query;

pub(super) use code::leading_code;
pub use code::{BadCode, CodeHead, bare_code, read_code, write_code};
pub use code_notes::Excess;
pub use query::{read_query, without_punctuation};
