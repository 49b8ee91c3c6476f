//! Every sentence that a player reads, from the Fluent catalogues in `templates/messages`.

mod language;
mod sentence;
mod told;

#[cfg(test)]
pub(super) use language::CATALOGUES;
pub(super) use language::Language;
pub(super) use sentence::{Message, Sentence, say, side_name};
