//! The commands that make the compiled-in data.

mod chances;
mod exercises;
mod fit;
mod practice;

use super::usage::CommandResult;

#[derive(clap::Subcommand)]
pub(super) enum WorkshopCommand {
    #[command(flatten)]
    Evaluation(fit::EvaluationCommand),
    #[command(flatten)]
    Chances(chances::ChancesCommand),
    #[command(flatten)]
    Exercises(exercises::ExerciseCommand),
    #[command(flatten)]
    Practice(practice::PracticeCommand),
}

impl WorkshopCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::Evaluation(command) => command.run(),
            Self::Chances(command) => command.run(),
            Self::Exercises(command) => command.run(),
            Self::Practice(command) => command.run(),
        }
    }
}
