//! How positions are numbered, and what is recorded about each.

pub(super) mod classes;
pub(super) mod distance;
pub(super) mod layer;
pub(super) mod mirrors;
pub(super) mod plane;
pub(super) mod subsets;
