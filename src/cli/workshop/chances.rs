//! The commands that fit the practical chances.

use crate::cli::usage::CommandResult;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum ChancesCommand {}

impl ChancesCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {}
    }
}
