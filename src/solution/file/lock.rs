//! One solve at a time for each path, among all the processes that share its folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::WriteError;

/// A lock on `PATH.lock`. The system releases it however its holder ends.
pub struct SolveLock {
    path: PathBuf,
    _file: File,
}

impl SolveLock {
    /// Calls `on_wait` if another solve has the lock, and waits for that one to end.
    pub fn acquire(solution: &Path, on_wait: impl Fn()) -> Result<Self, WriteError> {
        let path = solution.with_added_extension("lock");
        match lock(&path, on_wait) {
            Ok(file) => Ok(Self { path, _file: file }),
            Err(cause) => Err(WriteError { path, cause }),
        }
    }

    pub fn is_held(solution: &Path) -> bool {
        File::open(solution.with_added_extension("lock"))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

fn lock(path: &Path, on_wait: impl Fn()) -> io::Result<File> {
    loop {
        let file = File::create(path)?;
        // On a file system with no locks, two solves waste time but still write a sound file.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            on_wait();
            file.lock()?;
        }
        // The last holder has removed the file that we waited on, and a newcomer would not see it.
        #[cfg(unix)]
        if file.metadata().map_or(true, |it| std::os::unix::fs::MetadataExt::nlink(&it) == 0) {
            continue;
        }
        return Ok(file);
    }
}

impl Drop for SolveLock {
    fn drop(&mut self) {
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;
    use std::thread;

    use super::*;

    #[test]
    fn the_lock_passes_to_one_who_waits_and_newcomers_still_see_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("solution.bin");
        assert!(!SolveLock::is_held(&path));
        let first = SolveLock::acquire(&path, || panic!("nobody has it")).unwrap();
        let (waits, waiting) = mpsc::channel();
        let second = thread::scope(|scope| {
            let second = scope.spawn(|| SolveLock::acquire(&path, || waits.send(()).unwrap()));
            waiting.recv().unwrap();
            assert!(!second.is_finished());
            drop(first);
            second.join().unwrap().unwrap()
        });
        assert!(SolveLock::is_held(&path));
        drop(second);
        assert!(!SolveLock::is_held(&path));
    }
}
