//! The command line: flags, then one call into the library.

mod bench;
mod programs;
mod serve;
mod solution;
mod usage;
#[cfg(feature = "workshop")]
mod workshop;

use std::env;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::host::cgi;
use usage::CommandResult;

const AFTER_HELP: &str = "Copied into a cgi-bin folder, this program answers as a CGI script.";

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::ServeFlags,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game over HTTP (the default)
    Serve(serve::ServeFlags),
    /// Ask a running server whether it is well; exit 0 if so
    Health(serve::Address),
    /// Solve the game and write the file that skill 4 and exact analysis need
    Solve(solution::SolutionFlags),
    /// Check a solution file and print the census of what it stores
    Verify(solution::SolutionFlags),
    /// Measure the computer's speed and strength
    Bench(bench::BenchFlags),
    #[command(flatten)]
    Programs(programs::ProgramCommand),
    #[cfg(feature = "workshop")]
    #[command(flatten)]
    Workshop(workshop::WorkshopCommand),
}

impl Command {
    fn run(self) -> CommandResult {
        match self {
            Self::Serve(options) => options.run(),
            Self::Solve(options) => options.solve(),
            Self::Verify(options) => options.verify(),
            Self::Bench(options) => options.run(),
            Self::Programs(command) => command.run(),
            #[cfg(feature = "workshop")]
            Self::Workshop(command) => command.run(),
            Self::Health(server) => server.check_health(),
        }
    }
}

/// Runs the program as its arguments and environment ask.
pub(crate) fn run() -> ExitCode {
    let outcome = if cgi::is_requested() { run_as_cgi() } else { run_command() };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    if error.is::<usage::Mistake>() { ExitCode::from(2) } else { ExitCode::FAILURE }
}

fn run_command() -> CommandResult {
    let Arguments { command, serve } = usage::parse(env::args_os())?;
    command.unwrap_or(Command::Serve(serve)).run()
}

/// A web server may pass the query as arguments, so only the environment is read.
fn run_as_cgi() -> CommandResult {
    match usage::parse::<serve::CgiFlags>(env::args_os().take(1)) {
        Ok(flags) => flags.answer(),
        Err(mistake) => {
            cgi::answer_with_failure()?;
            Err(mistake.into())
        }
    }
}
