//! Fits the practical chances, and measures them and the coach's marks.

pub(crate) mod accuracy;
mod fit;
pub(crate) mod marks;
mod players;

pub(crate) use fit::fit;
