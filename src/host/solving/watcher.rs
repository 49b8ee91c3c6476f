//! Keeps an oracle in step with a solution file that appears, is replaced or is repaired.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, SystemTime};

use super::background;
use crate::engine::Oracle;
use crate::solution::{OpenError, Solution, SolveLock};

const INTERVAL: Duration = Duration::from_millis(250);

pub(crate) struct SolutionWatcher {
    path: PathBuf,
    oracle: Oracle,
    /// Of the file last opened. One that turns out damaged is not opened again until it changes.
    opened: Option<FileStamp>,
    /// Why the file last failed to open, so that the log says it once.
    fault: Option<String>,
    is_solving: bool,
}

impl SolutionWatcher {
    pub(crate) fn new(path: PathBuf, oracle: Oracle) -> Self {
        Self { path, oracle, opened: None, fault: None, is_solving: false }
    }

    /// Gives whether a file was newly opened. Where none can be, the one already open stays.
    pub(crate) fn refresh(&mut self) -> Result<bool, OpenError> {
        // A solve puts its file in place before it ends, so in this order there is no gap.
        let is_being_solved = self.is_solving || SolveLock::is_held(&self.path);
        let opened = self.open_if_changed();
        self.oracle.set_being_solved(is_being_solved);
        self.fault = opened.as_ref().err().map(OpenError::to_string);
        opened
    }

    fn open_if_changed(&mut self) -> Result<bool, OpenError> {
        let stamp = FileStamp::of(&self.path);
        if stamp.is_some() && stamp == self.opened {
            return Ok(false);
        }
        self.oracle.set_solution(Solution::open(&self.path)?);
        self.opened = stamp;
        Ok(true)
    }

    /// Watches on a thread of its own for as long as the process lives.
    pub(crate) fn spawn(mut self, should_solve: bool) {
        let (has_ended, ended) = mpsc::channel();
        if should_solve {
            self.is_solving = true;
            self.oracle.set_being_solved(true);
            let (path, has_ended) = (self.path.clone(), has_ended.clone());
            thread::spawn(move || has_ended.send(background::solve(&path)));
        }
        thread::spawn(move || {
            let _keeps_the_wait_going = has_ended;
            loop {
                let solve = ended.recv_timeout(INTERVAL).ok();
                self.is_solving &= solve.is_none();
                self.refresh_and_log();
                if let Some(Err(cause)) = solve {
                    tracing::warn!("no perfect play: {cause}");
                }
            }
        });
    }

    fn refresh_and_log(&mut self) {
        let known = self.fault.take();
        match self.refresh() {
            Ok(true) => tracing::info!("perfect play is on, from {}", self.path.display()),
            Err(cause) if self.fault != known => tracing::warn!("{cause}"),
            _ => {}
        }
    }
}

/// Changes whenever the file does.
#[derive(PartialEq, Eq)]
struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
    /// The inode and its time of change, for a copy that keeps the time of modification.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl FileStamp {
    fn of(path: &Path) -> Option<Self> {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;

        let file = path.metadata().ok()?;
        Some(Self {
            length: file.len(),
            modified: file.modified().ok(),
            #[cfg(unix)]
            inode: (file.ino(), file.ctime(), file.ctime_nsec()),
        })
    }
}
