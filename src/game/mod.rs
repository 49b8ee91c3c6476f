//! The snapshot, its history, and one turn. Start with `turn.rs`.

mod history;
mod record;
mod snapshot;
mod turn;

pub(crate) use history::{Game, Stall};
pub(crate) use snapshot::{Player, Snapshot};
pub(crate) use turn::Refusal;
