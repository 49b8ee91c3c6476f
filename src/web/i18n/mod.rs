//! Every sentence that a player reads, from the Fluent catalogues in `templates/messages`.

mod language;
pub(super) mod reasons;
mod sentence;
#[cfg(test)]
mod tests;

pub(super) use language::Language;
pub(super) use sentence::{Sentence, say};
