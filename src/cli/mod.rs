//! The command line: flags, then one call into the library.

mod bench;
#[cfg(feature = "workshop")]
mod fit;
#[cfg(feature = "workshop")]
mod puzzles;
mod serve;
mod solution;
mod usage;

use std::env;
use std::error::Error;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::host::{self, cgi};

/// How a command ends. An error is shown as one line, so its text must include its cause.
type Outcome = Result<(), Box<dyn Error>>;

const AFTER_HELP: &str = "Copied into a cgi-bin folder, this program answers as a CGI script.";

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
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
    /// Ask a running server whether it is well; exit 0 if so
    Health(serve::Address),
    /// Solve the game and write the file that skill 4 and exact analysis need
    Solve(solution::Options),
    /// Check a solution file and print the census of what it stores
    Verify(solution::Options),
    /// Measure the computer's speed and strength
    Bench(bench::Options),
    /// Fit the evaluation to the solved game and write its weights
    #[cfg(feature = "workshop")]
    Fit(fit::Options),
    /// Draw puzzles from the solution, and print them as the collection holds them
    #[cfg(feature = "workshop")]
    DrawPuzzles(puzzles::Options),
}

impl Command {
    fn run(self) -> Outcome {
        match self {
            Self::Serve(options) => options.run(),
            Self::Solve(options) => options.solve(),
            Self::Verify(options) => options.verify(),
            Self::Bench(options) => options.run(),
            #[cfg(feature = "workshop")]
            Self::Fit(options) => options.run(),
            #[cfg(feature = "workshop")]
            Self::DrawPuzzles(options) => options.run(),
            Self::Health(server) => Ok(host::check_health(server.listen, &server.base_path)?),
        }
    }
}

/// Runs the program as its arguments and environment ask.
pub fn run() -> ExitCode {
    let outcome = if cgi::is_requested() { run_as_cgi() } else { run_command() };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    if error.is::<usage::Mistake>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

fn run_command() -> Outcome {
    let Arguments { command, serve } = usage::parse(env::args_os())?;
    command.unwrap_or(Command::Serve(serve)).run()
}

/// A web server may pass the query as arguments, so only the environment is read.
fn run_as_cgi() -> Outcome {
    match usage::parse::<Arguments>(env::args_os().take(1)) {
        Ok(arguments) => arguments.serve.answer_cgi(),
        Err(mistake) => {
            cgi::answer_with_failure()?;
            Err(mistake.into())
        }
    }
}
