//! `draw-puzzles`, which makes the compiled-in collection.

use std::io::{self, Write};

use crate::cli::solution::SolutionFlags;
use crate::cli::usage::CommandResult;
use crate::solution::Solution;
use crate::workshop::exercises;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum ExerciseCommand {
    /// Draw puzzles from the solution, and print them as the collection holds them
    DrawPuzzles(PuzzleFlags),
}

impl ExerciseCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::DrawPuzzles(flags) => flags.run(),
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct PuzzleFlags {
    #[command(flatten)]
    file: SolutionFlags,
    /// Chooses the games that the puzzles come from
    #[arg(long, env = "BAGHCHAL_SEED", default_value_t = 1)]
    seed: u64,
    /// How many puzzles to draw of each of the 24 kinds
    #[arg(long, env = "BAGHCHAL_EACH", default_value_t = 25)]
    each: usize,
}

impl PuzzleFlags {
    pub(super) fn run(self) -> CommandResult {
        let solution = Solution::open(&self.file.path()?)?;
        for puzzle in exercises::draw(&solution, self.seed, self.each)? {
            writeln!(io::stdout(), "{}", puzzle.to_line())?;
        }
        Ok(())
    }
}
