//! Works out the value of every position, in memory.

mod drops;
mod links;
mod placement;
mod prefetch;
mod sliding;
#[cfg(test)]
mod tests;
mod tiger_moves;

pub(super) use placement::Placement;
pub(super) use sliding::Sliding;
