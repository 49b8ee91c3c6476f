//! A server's own solve: `baghchal solve` in a child process, whose memory goes back to the
//! system when it ends. The child's output becomes the server's log.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::{env, thread};

/// Set for the child alone.
const CHILD_VARIABLE: &str = "BAGHCHAL_SOLVING_FOR_SERVER";

#[derive(Debug, thiserror::Error)]
pub(super) enum SolveFailed {
    #[error("{0}")]
    Refused(String),
    #[error("the solve ended early ({0}); run `baghchal solve`")]
    Ended(process::ExitStatus),
    #[error("cannot start the solve ({0}); run `baghchal solve`")]
    Start(#[from] io::Error),
}

/// Returns when the child has ended.
pub(super) fn solve(path: &Path) -> Result<(), SolveFailed> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("solve").env("BAGHCHAL_SOLUTION", path).env(CHILD_VARIABLE, "1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // Ctrl-C is for the server alone.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const IDLE_PRIORITY_CLASS: u32 = 0x40;
        std::os::windows::process::CommandExt::creation_flags(&mut command, IDLE_PRIORITY_CLASS);
    }
    let mut child = command.spawn()?;
    let _lifeline = child.stdin.take();
    for line in child.stdout.take().into_iter().flat_map(|out| BufReader::new(out).lines()) {
        tracing::info!("{}", line?);
    }
    let output = child.wait_with_output()?;
    match String::from_utf8_lossy(&output.stderr).trim().strip_prefix("error: ") {
        _ if output.status.success() => Ok(()),
        Some(cause) => Err(SolveFailed::Refused(cause.into())),
        None => Err(SolveFailed::Ended(output.status)),
    }
}

pub(crate) fn is_child() -> bool {
    env::var_os(CHILD_VARIABLE).is_some()
}

/// Makes the child give way to everything, and end with its server. Call it before any other
/// thread starts: on Linux each thread inherits a priority of its own.
pub(crate) fn yield_to_server() {
    // The pipe closes however the server ends, even by SIGKILL.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1);
    });
    #[cfg(unix)]
    let _ = rustix::process::setpriority_process(None, 19);
    // If memory runs out after all, the solve is killed and not the server.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
}
