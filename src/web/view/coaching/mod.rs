//! What the coach says, on the game page and wherever else a move is explained.

mod advice;
mod words;

pub(in crate::web) use advice::{hint, warning};
pub(in crate::web) use words::{allowed, effect, idea, reason, tip};
