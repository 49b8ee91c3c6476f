//! Bagh Chal as a stateless web game. The crate's interface is its command line.

mod cli;
mod cpu;
mod engine;
#[cfg(test)]
mod fixtures;
mod game;
mod host;
mod notation;
mod rules;
mod solution;
mod study;
mod web;
#[cfg(feature = "workshop")]
mod workshop;

pub use cli::run;
