//! The real binary as an operator runs it: from the command line, under faults, as a CGI script
//! and behind other web servers.

#![allow(clippy::unwrap_used)]

mod cgi;
mod command_line;
mod faults;
#[cfg(unix)]
mod first_run;
mod limits;
mod raw;
#[cfg(unix)]
mod shutdown;
#[cfg(unix)]
mod solution_file;
#[path = "../support/mod.rs"]
mod support;
#[cfg(unix)]
mod web_servers;

/// The start, as goats against the strongest search.
const START: &str = "player=G&skill=3&round=1&goatstaken=0&boardarray=1000100000000000000010001";
