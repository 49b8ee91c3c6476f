//! The commands for people who write players. `docs/programs.md` is their manual.

mod analyse;
mod measure;
mod process;
mod program;
mod report;
mod solution;
mod values;

use super::usage::CommandResult;

#[derive(clap::Subcommand)]
pub(super) enum ProgramCommand {
    /// Label the positions on standard input, a line of JSON for each line
    Analyse(analyse::AnalyseFlags),
    /// Measure another program against the solution and the skills
    Match(measure::MatchFlags),
}

impl ProgramCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::Analyse(flags) => flags.run(),
            Self::Match(flags) => flags.run(),
        }
    }
}
