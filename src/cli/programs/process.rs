//! Another program, spoken to in lines. It can neither hold us up nor outlive us.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// In bytes. A move is four.
const LONGEST_ANSWER: usize = 200;
/// How long a program has to leave by itself once a pipe has closed.
const GRACE: Duration = Duration::from_secs(1);
const POLL: Duration = Duration::from_millis(10);

pub(super) struct Subprocess {
    child: Child,
    /// Threads work both pipes, since a pipe has no time limit. `None` closes the input.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

/// Why no line came.
#[derive(Clone, Copy, Debug)]
pub(super) enum Silence {
    TimedOut,
    Exited(ExitStatus),
    OutputClosed,
}

impl Subprocess {
    pub(super) fn start(program: &OsString, arguments: &[OsString]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = group::spawn(&mut command)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut stdin, mut stdout) = pipes.expect("both are piped");
        let (input, lines) = mpsc::channel::<String>();
        thread::spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (chunks, output) = mpsc::sync_channel(0);
        thread::spawn(move || {
            let mut chunk = [0; LONGEST_ANSWER];
            while let Ok(length @ 1..) = stdout.read(&mut chunk)
                && chunks.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        Ok(Self { child, input: Some(input), output, unread: Vec::new() })
    }

    /// Sends a line, and gives the next that comes back, cut if it is too long. A failure comes
    /// with the part of a line that did arrive.
    pub(super) fn ask(&mut self, line: &str, limit: Duration) -> Result<String, (Silence, String)> {
        let asked = Instant::now();
        // A program that has stopped reading shows in what it does next.
        let _ = self.input.as_ref().map(|input| input.send(format!("{line}\n")));
        let mut has_exited = false;
        let silence = loop {
            let newline = self.unread.iter().position(|&it| it == b'\n').map(|at| at + 1);
            if let Some(end) =
                newline.or(Some(LONGEST_ANSWER).filter(|&it| it <= self.unread.len()))
            {
                return Ok(self.take(end));
            }
            if asked.elapsed() > limit {
                break Silence::TimedOut;
            }
            match self.output.recv_timeout(if has_exited { GRACE } else { POLL }) {
                Ok(chunk) => self.unread.extend(chunk),
                // Something that it started may be holding the pipe open.
                Err(RecvTimeoutError::Timeout) if !has_exited => {
                    has_exited = matches!(self.child.try_wait(), Ok(Some(_)));
                }
                Err(_) => break self.wait_briefly().map_or(Silence::OutputClosed, Silence::Exited),
            }
        };
        Err((silence, self.take(self.unread.len())))
    }

    fn take(&mut self, length: usize) -> String {
        String::from_utf8_lossy(self.unread.drain(..length).as_slice()).trim().to_owned()
    }

    fn wait_briefly(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if began.elapsed() < GRACE => thread::sleep(POLL),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Subprocess {
    fn drop(&mut self) {
        self.input = None;
        self.wait_briefly();
        group::kill(self.child.id());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The program leads a process group, so that whatever it starts ends with it.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::{self, Child, Command};
    use std::{io, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use tokio::signal::unix::{SignalKind, signal};

    /// The terminal's signals no longer reach the group, so we end it on each of them.
    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
        let kinds =
            [SignalKind::interrupt, SignalKind::terminate, SignalKind::hangup, SignalKind::quit];
        let catch = |kind: SignalKind| Ok((kind.as_raw_value(), signal(kind)?));
        let caught: io::Result<Vec<_>> =
            runtime.block_on(async { kinds.into_iter().map(|kind| catch(kind())).collect() });
        let caught = caught?;
        let child = command.process_group(0).spawn()?;
        let leader = child.id();
        for (number, mut signal) in caught {
            runtime.spawn(async move {
                signal.recv().await;
                kill(leader);
                process::exit(128 + number);
            });
        }
        thread::spawn(move || runtime.block_on(std::future::pending::<()>()));
        Ok(child)
    }

    pub(super) fn kill(leader: u32) {
        // It fails only if the whole group is gone already.
        let _ = Pid::from_raw(leader.cast_signed()).map(|it| kill_process_group(it, Signal::KILL));
    }
}

#[cfg(not(unix))]
mod group {
    use std::io;
    use std::process::{Child, Command};

    pub(super) fn spawn(command: &mut Command) -> io::Result<Child> {
        command.spawn()
    }

    pub(super) fn kill(_leader: u32) {}
}
