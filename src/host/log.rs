//! The log, on standard error. One thread writes it, so a request never waits for a terminal or
//! a pipe.

use std::io::{self, BufWriter, Stderr, Write};
use std::thread;
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{ErrorCounter, NonBlockingBuilder, WorkerGuard};

/// Lines that may wait for a reader who has fallen behind. Further ones are only counted.
const MOST_WAITING: usize = 32_768;
const BATCH_INTERVAL: Duration = Duration::from_millis(20);

/// Dropping it writes out what is still waiting.
pub(crate) struct Log {
    lost: ErrorCounter,
    _writer: WorkerGuard,
}

impl Log {
    pub(crate) fn start(level: LevelFilter) -> Self {
        let (lines, writer) = NonBlockingBuilder::default()
            .buffered_lines_limit(MOST_WAITING)
            .finish(Batched(BufWriter::new(io::stderr())));
        let lost = lines.error_counter();
        tracing_subscriber::fmt()
            .with_max_level(level)
            .with_target(false)
            .with_writer(lines)
            .init();
        Self { lost, _writer: writer }
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        if let lost @ 1.. = self.lost.dropped_lines() {
            tracing::warn!("lost {lost} log lines, because standard error was not being read");
        }
    }
}

/// For a process too short-lived to need a queue. The web server adds the time.
pub(crate) fn log_directly(level: LevelFilter) {
    let format = tracing_subscriber::fmt().without_time().with_target(false);
    format.with_max_level(level).with_writer(io::stderr).init();
}

/// Rests after each flush, so that a busy server does not wake the thread for every line.
struct Batched(BufWriter<Stderr>);

impl Write for Batched {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.write(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        // The appender would report a failure on standard error, and panic as that fails too.
        let _ = self.0.flush();
        thread::sleep(BATCH_INTERVAL);
        Ok(())
    }
}
