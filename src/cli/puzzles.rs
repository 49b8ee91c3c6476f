//! `draw-puzzles`, which makes the compiled-in collection.

use std::io::{self, Write};

use super::Outcome;
use crate::puzzle;
use crate::solution::Solution;

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Options {
    #[command(flatten)]
    file: super::solution::Options,
    /// Chooses the games that the puzzles come from
    #[arg(long, env = "BAGHCHAL_SEED", default_value_t = 1)]
    seed: u64,
    /// How many puzzles to draw of each of the 24 kinds
    #[arg(long, env = "BAGHCHAL_EACH", default_value_t = 25)]
    each: usize,
}

impl Options {
    pub(super) fn run(self) -> Outcome {
        let solution = Solution::open(&self.file.path()?)?;
        for puzzle in puzzle::draw(&solution, self.seed, self.each)? {
            writeln!(io::stdout(), "{}", puzzle.to_line())?;
        }
        Ok(())
    }
}
