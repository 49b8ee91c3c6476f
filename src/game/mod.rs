//! The snapshot, one turn, and what can be learnt from a game. Start with `turn.rs`.

mod history;
mod snapshot;
mod turn;

pub(crate) use history::{Game, Stall};
pub(crate) use snapshot::{LAST_ROUND, Player, Snapshot, earliest_round};
pub(crate) use turn::Refusal;
