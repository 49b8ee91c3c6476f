//! The commands behind the streak and the report.

use std::io::{self, Write};

use crate::cli::usage::CommandResult;
use crate::workshop::practice;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum PracticeCommand {
    /// Print the collection in the order of a streak, with the skill that solves each puzzle
    RankPuzzles,
}

impl PracticeCommand {
    pub(super) fn run(self) -> CommandResult {
        let mut out = io::stdout();
        match self {
            Self::RankPuzzles => {
                for (puzzle, level) in practice::rank_puzzles() {
                    writeln!(out, "{puzzle} {level}")?;
                }
            }
        }
        Ok(())
    }
}
