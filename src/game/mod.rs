//! The snapshot, its history, one turn, and how a game ends. Start with `turn.rs`.

mod draw_offer;
mod ending;
mod history;
mod pairing;
mod record;
mod snapshot;
#[cfg(test)]
mod tests;
mod turn;

pub use draw_offer::DrawOffer;
pub use ending::GameEnd;
pub use history::Game;
pub use pairing::{Contestant, Pairing};
pub use snapshot::{Player, Snapshot};
pub use turn::{Refusal, Turn};
