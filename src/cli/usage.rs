//! A mistake on the command line or in the environment, as one line.

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error};

/// clap's own words without its usage block. It names only the flag, even for a value that came
/// from the environment, so the variable is added where one is set.
pub(super) fn one_line(mistake: &Error, command: Command) -> String {
    let text = mistake.to_string();
    let lines = text.trim_start_matches("error: ").lines().map(str::trim);
    let said =
        lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let line = said.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ");
    match variable_in_use(mistake, command) {
        Some((flag, variable)) => {
            line.replacen(&format!("'{flag}'"), &format!("'{flag}' or {variable}"), 1)
        }
        None => line,
    }
}

fn variable_in_use(mistake: &Error, mut command: Command) -> Option<(&str, String)> {
    let ContextValue::String(flag) = mistake.get(ContextKind::InvalidArg)? else { return None };
    command.build();
    let mut arguments = command.get_subcommands().flat_map(Command::get_arguments);
    let variable = arguments.find(|argument| argument.to_string() == *flag)?.get_env()?;
    std::env::var_os(variable).map(|_| (flag.as_str(), variable.display().to_string()))
}
