//! Bagh Chal as a stateless web game. The crate's interface is its command line.

mod cli;
mod engine;
#[cfg(test)]
mod fixtures;
mod game;
mod host;
mod notation;
mod puzzle;
mod rules;
mod solution;
mod web;

pub use cli::run;
