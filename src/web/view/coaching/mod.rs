//! What the coach says, on the game page and wherever else a move is explained.

mod advice;
mod marks;
mod proofs;

pub(in crate::web) use advice::{hint, nudge, warning};
pub(in crate::web) use marks::{
    advice, better, idea, level, look_for, mark, reason, tip, unmarked,
};
pub(in crate::web) use proofs::{claiming, forces, reached, stakes};
