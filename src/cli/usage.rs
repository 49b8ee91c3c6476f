//! Reads flags and variables, and puts a mistake in them on one line.

use std::env;
use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, Parser};

/// How a command ends. An error is shown as one line, so its text must include its cause.
pub(super) type CommandResult = Result<(), Box<dyn Error>>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.line())]
pub(super) struct Mistake {
    cause: clap::Error,
    /// The variable behind the flag at fault, if it is set. clap names only the flag.
    variable: Option<OsString>,
}

/// Exits after printing the help or the version.
pub(super) fn parse<T: Parser>(words: impl Iterator<Item = OsString>) -> Result<T, Mistake> {
    let (mut command, words) = (ignoring_empty_variables(T::command()), Vec::from_iter(words));
    // The top level has the flags of `serve`, whose variables clap would read for every command.
    if words.get(1).is_some_and(|word| command.find_subcommand(word).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    let matches = command.try_get_matches_from_mut(words);
    matches.and_then(|matches| T::from_arg_matches(&matches)).map_err(|cause| {
        if !cause.use_stderr() {
            cause.exit();
        }
        Mistake { variable: variable_behind(&cause, command), cause }
    })
}

/// Compose and Kubernetes files often pass a variable that has no value.
fn ignoring_empty_variables(command: Command) -> Command {
    let is_empty =
        |flag: &Arg| flag.get_env().and_then(env::var_os).is_some_and(|it| it.is_empty());
    command
        .mut_args(|flag| if is_empty(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(ignoring_empty_variables)
}

fn variable_behind(cause: &clap::Error, mut command: Command) -> Option<OsString> {
    let ContextValue::String(at_fault) = cause.get(ContextKind::InvalidArg)? else { return None };
    command.build();
    let mut flags = command.get_subcommands().chain([&command]).flat_map(Command::get_arguments);
    let variable = flags.find(|flag| flag.to_string() == *at_fault)?.get_env()?;
    env::var_os(variable).map(|_| variable.to_owned())
}

impl Mistake {
    /// Two settings that cannot both hold.
    pub(super) fn conflict(message: String) -> Self {
        Self { cause: clap::Error::raw(ErrorKind::ArgumentConflict, message), variable: None }
    }

    /// clap's own words, without its usage block.
    fn line(&self) -> String {
        let text = self.cause.to_string();
        let lines = text.trim_start_matches("error: ").lines().map(str::trim);
        let said = lines.take_while(|it| !it.starts_with("Usage:") && !it.starts_with("For more"));
        let line = said.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ");
        match &self.variable {
            Some(variable) => line.replacen(">'", &format!(">' or {}", variable.display()), 1),
            None => line,
        }
    }
}
