//! The snapshot, one turn, and what can be learnt from a game. Start with `turn.rs`.

mod attempt;
mod hint;
mod history;
mod record;
mod review;
mod snapshot;
pub(crate) mod standing;
mod turn;

pub(crate) use attempt::{Attempt, Progress};
pub(crate) use hint::{Deed, Hint, Worth};
pub(crate) use history::{Game, Stall};
pub(crate) use review::{Critique, Review};
pub(crate) use snapshot::{LAST_ROUND, Player, Snapshot, earliest_round};
pub(crate) use turn::Refusal;
