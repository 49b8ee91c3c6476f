//! What a position is worth at a glance, with no search.

pub mod fitted;
pub mod fortress;
pub(super) mod heuristic;
pub mod network;
pub(super) mod score;
