//! Works out the value of every position, in memory.

mod drops;
mod placement;
mod prefetch;
mod sliding;
#[cfg(feature = "workshop")]
mod survey;
#[cfg(test)]
mod tests;
mod tiger_moves;
mod transitions;

pub(super) use placement::Placement;
pub(super) use sliding::Sliding;
#[cfg(feature = "workshop")]
pub use survey::{LayerCounts, Survey};
