//! Keeps an oracle in step with a solution file that appears, is replaced or is repaired.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::background::{self, SolveFailed};
use crate::engine::{Oracle, PerfectPlay};
use crate::rules::Rules;
use crate::solution::{OpenError, Solution, SolveLock};

const INTERVAL: Duration = Duration::from_millis(250);
/// A disk that spoils every file must not keep the server solving.
const MOST_SOLVES: u32 = 3;

pub(crate) struct SolutionWatcher {
    path: PathBuf,
    oracle: Oracle,
    /// Of the file last opened. One that turns out damaged is not opened again until it changes.
    opened: Option<FileStamp>,
    /// Why the file last failed to open, so that the log says it once.
    fault: Option<String>,
    is_unusable: bool,
    is_solving: bool,
    /// Of the file that the last solve was to replace.
    tried: Option<FileStamp>,
}

impl SolutionWatcher {
    pub(crate) fn new(path: PathBuf, oracle: Oracle) -> Self {
        Self {
            path,
            oracle,
            opened: None,
            fault: None,
            is_unusable: false,
            is_solving: false,
            tried: None,
        }
    }

    /// Gives whether a file was newly opened. Where none can be, the one already open stays.
    pub(crate) fn refresh(&mut self) -> Result<bool, OpenError> {
        // A solve puts its file in place before it ends, so in this order there is no gap.
        let is_being_solved = self.is_solving || SolveLock::is_held(&self.path);
        let opened = self.open_if_changed();
        self.oracle.set_being_solved(is_being_solved);
        self.is_unusable = matches!(opened, Err(OpenError::Unusable { .. })) && self.path.is_file();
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

    /// Watches on a thread of its own for as long as the process lives. With `may_solve` the file
    /// is ours, and is made if it is missing now, or whenever it is damaged.
    pub(crate) fn spawn(mut self, may_solve: bool) {
        let (has_ended, ended) = mpsc::channel();
        let mut solves_left = if may_solve { MOST_SOLVES } else { 0 };
        let mut solve = move |watcher: &mut Self| {
            if solves_left > 0 {
                solves_left -= 1;
                watcher.start_solve(has_ended.clone());
            }
        };
        if !self.path.exists() || self.is_damaged() {
            solve(&mut self);
        }
        thread::spawn(move || {
            loop {
                let outcome = ended.recv_timeout(INTERVAL).ok();
                self.is_solving &= outcome.is_none();
                self.refresh_and_log();
                if let Some(Err(cause)) = outcome {
                    tracing::warn!("no perfect play: {cause}");
                }
                if !self.is_solving && self.is_damaged() && FileStamp::of(&self.path) != self.tried
                {
                    solve(&mut self);
                }
            }
        });
    }

    /// Whether the file at the path cannot be used, or has failed in use.
    fn is_damaged(&self) -> bool {
        self.is_unusable || self.has_failed_in_use()
    }

    fn has_failed_in_use(&self) -> bool {
        self.oracle.perfect_play(Rules::Five) != PerfectPlay::Available
            && self.opened.is_some()
            && self.opened == FileStamp::of(&self.path)
    }

    fn start_solve(&mut self, has_ended: mpsc::Sender<Result<(), SolveFailed>>) {
        // Such a file still opens, so a solve would take it for another's finished work.
        if self.has_failed_in_use() {
            let _ = fs::remove_file(&self.path);
        }
        (self.is_solving, self.tried) = (true, FileStamp::of(&self.path));
        self.oracle.set_being_solved(true);
        let path = self.path.clone();
        thread::spawn(move || has_ended.send(background::solve(&path)));
    }

    fn refresh_and_log(&mut self) {
        let known = self.fault.take();
        match self.refresh() {
            Ok(true) => tracing::info!("perfect play is on, from {}", self.path.display()),
            Err(OpenError::Missing(_)) if self.is_solving => {}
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
