//! Bagh Chal, Nepal's game of four tigers against twenty goats.

#[doc(hidden)]
pub mod cancel;
#[doc(hidden)]
pub mod cpu;
#[doc(hidden)]
pub mod engine;
#[cfg(test)]
mod fixtures;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solution;
#[doc(hidden)]
pub mod study;
