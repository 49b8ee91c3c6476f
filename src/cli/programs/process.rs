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
    /// Ends whatever the program has started. Waiting for it closes its input.
    guard: Option<Child>,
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
        let guard = guard(&mut command);
        let mut child = command.spawn()?;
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
        Ok(Self { child, guard, input: Some(input), output, unread: Vec::new() })
    }

    /// Sends a line, and gives the next that comes back, cut if it is too long. A failure comes
    /// with the part of a line that did arrive.
    pub(super) fn ask(&mut self, line: &str, limit: Duration) -> Result<String, (Silence, String)> {
        let mut waited = Duration::ZERO;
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
            if waited > limit {
                break Silence::TimedOut;
            }
            let polled = Instant::now();
            let received = self.output.recv_timeout(if has_exited { GRACE } else { POLL });
            // A poll that took far longer was stopped, as by Ctrl-Z, which is not the program's time.
            waited += polled.elapsed().min(10 * POLL);
            match received {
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

    /// The first line of whatever has come since the last answer, or comes within `wait`.
    pub(super) fn unasked(&mut self, wait: Duration) -> Option<String> {
        if self.unread.is_empty() {
            self.unread = self.output.recv_timeout(wait).unwrap_or_default();
        }
        self.take(self.unread.len()).lines().next().map(str::to_owned)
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
        let _ = self.guard.take().map(|mut guard| guard.wait());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Puts `program` in a process group whose leader kills the group once its input closes, as it
/// does however we end. So we need catch no signal, and `nohup` keeps its effect.
#[cfg(unix)]
fn guard(program: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read -r line; kill -s KILL 0"]).process_group(0);
    let guard =
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    program.process_group(guard.id().cast_signed());
    Some(guard)
}

#[cfg(not(unix))]
fn guard(_program: &mut Command) -> Option<Child> {
    None
}
