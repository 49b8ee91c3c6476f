//! The real binary with other people's programs: `analyse`, `match`, and the `baghchal` package.

#![allow(clippy::unwrap_used)]

mod analyse;
#[cfg(unix)]
mod matches;
mod peer;
#[path = "../support/mod.rs"]
mod support;

use std::env;
use std::ffi::OsString;

use serde_json::Value;

fn python() -> OsString {
    env::var_os("BAGHCHAL_TEST_PYTHON").unwrap_or("python3".into())
}

fn solution() -> OsString {
    env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION names the solution file")
}

/// The report of a `match --json` that went well.
fn report(command: &mut std::process::Command) -> Value {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}
