//! The log, on standard error. Lines gather in memory and one thread writes them out, so a
//! request never waits for a terminal or a pipe.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

use tracing::level_filters::LevelFilter;

const INTERVAL: Duration = Duration::from_millis(100);
/// Bytes that may wait for a reader who has fallen behind. Further lines are only counted.
const MOST_WAITING: usize = 4 << 20;
/// How long the exit waits for such a reader.
const PATIENCE: Duration = Duration::from_secs(1);

static WAITING: Mutex<Lines> = Mutex::new(Lines { text: Vec::new(), lost: 0 });

#[derive(Default)]
struct Lines {
    text: Vec<u8>,
    lost: usize,
}

/// Dropping it writes out what is still waiting.
pub(crate) struct Log {
    stop: Sender<()>,
    stopped: Receiver<()>,
}

impl Log {
    pub(crate) fn start(level: LevelFilter) -> Self {
        tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_writer(|| Queue)
            .init();
        let ((stop, stopping), (done, stopped)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut spare = Lines::default();
            while stopping.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                write_out(&mut spare);
            }
            write_out(&mut spare);
            drop(done);
        });
        Self { stop, stopped }
    }
}

/// For a process too short-lived to need a queue. The web server adds the time.
pub(crate) fn log_directly(level: LevelFilter) {
    let format = tracing_subscriber::fmt().without_time().with_target(false);
    format.with_max_level(level).with_writer(io::stderr).init();
}

impl Drop for Log {
    fn drop(&mut self) {
        if self.stop.send(()).is_ok() {
            let _ = self.stopped.recv_timeout(PATIENCE);
        }
    }
}

fn waiting() -> MutexGuard<'static, Lines> {
    WAITING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn write_out(spare: &mut Lines) {
    mem::swap(&mut *waiting(), spare);
    // A log that cannot be written has nowhere to say so, and is no reason to stop serving.
    let _ = io::stderr().write_all(&spare.text);
    spare.text.clear();
    let lost = mem::take(&mut spare.lost);
    if lost > 0 {
        tracing::warn!("lost {lost} log lines, because standard error was not being read");
    }
}

/// The subscriber writes each line in one call.
struct Queue;

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut waiting = waiting();
        if waiting.text.len() < MOST_WAITING {
            waiting.text.extend_from_slice(line);
        } else {
            waiting.lost += 1;
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
