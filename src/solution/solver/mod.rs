//! Works out the value of every position, in memory.

mod drops;
#[cfg(feature = "workshop")]
mod long_game;
mod packed;
mod placement;
mod sliding;
#[cfg(test)]
mod tests;
mod tiger_moves;
mod transitions;

#[cfg(feature = "workshop")]
pub use long_game::{LayerCounts, LongGameSolver};
pub(super) use placement::Placement;
pub(super) use sliding::Sliding;
