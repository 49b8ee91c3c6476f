//! The command line: flags, then one call into the library.

mod serve;
mod usage;

use std::error::Error;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// How a command ends. An error is shown as one line, so its text must include its cause.
type Outcome = Result<(), Box<dyn Error>>;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game over HTTP (the default)
    Serve(serve::Options),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Serve(options) => options.run(),
        }
    }
}

/// Runs the program as its arguments and environment ask.
pub fn run() -> ExitCode {
    match Arguments::try_parse() {
        Ok(arguments) => finish(arguments.command.unwrap_or(Command::Serve(arguments.serve)).run()),
        Err(help_or_version) if !help_or_version.use_stderr() => help_or_version.exit(),
        Err(mistake) => {
            eprintln!("error: {}", usage::one_line(&mistake, Arguments::command()));
            ExitCode::from(2)
        }
    }
}

fn finish(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
