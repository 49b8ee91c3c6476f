//! The site and the command line. The game itself is the library.

mod cli;
#[cfg(test)]
#[cfg(feature = "workshop")]
#[expect(dead_code, reason = "the library's tests use the rest")]
mod fixtures;
mod host;
mod web;
#[cfg(feature = "workshop")]
mod workshop;

use baghchal::{engine, game, notation, rules, solution, study};

fn main() -> std::process::ExitCode {
    cli::run()
}
