//! The snapshot, its history, one turn, and how a game ends. Start with `turn.rs`.

mod draw_offer;
mod ending;
mod history;
mod record;
mod snapshot;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use draw_offer::DrawOffer;
pub(crate) use ending::GameEnd;
pub(crate) use history::Game;
pub(crate) use snapshot::{Player, Snapshot};
pub(crate) use turn::{Refusal, Turn};
