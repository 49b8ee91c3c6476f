//! The commands for people who write players.

use super::usage::CommandResult;

#[derive(clap::Subcommand)]
pub(super) enum ProgramCommand {}

impl ProgramCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {}
    }
}
