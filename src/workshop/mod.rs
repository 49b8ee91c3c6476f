//! What makes the compiled-in data. Users never need it, so it is behind a feature.

pub(crate) mod chances;
pub(crate) mod exercises;
pub(crate) mod fit;
pub(crate) mod practice;
