//! The real binary, serving on a free loopback port.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::NamedTempFile;

use super::{Reply, get};

pub const BINARY: &str = env!("CARGO_BIN_EXE_baghchal");

/// The binary, blind to the developer's own settings and solution file, and never solving unasked.
pub fn baghchal() -> Command {
    let mut command = Command::new(BINARY);
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"BAGHCHAL_") {
            command.env_remove(name);
        }
    }
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("empty-home");
    command
        .env("HOME", home)
        .env_remove("XDG_CACHE_HOME")
        .env_remove("PORT")
        .env("BAGHCHAL_SOLVE", "never");
    command
}

/// Polls until `attempt` gives something. The deadline only ends a test that would hang.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Killed when dropped.
pub struct Server {
    /// Such as `127.0.0.1:41234`.
    pub address: String,
    /// The URL that it printed, without the last slash.
    pub root: String,
    /// The whole line that it printed.
    pub greeting: String,
    process: Child,
    log: NamedTempFile,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn solved() -> Self {
        let solution =
            std::env::var("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION names the solution file");
        Self::with(&["--solution", &solution])
    }

    /// `flags` are those of `baghchal serve`.
    pub fn with(flags: &[&str]) -> Self {
        Self::spawn(baghchal().arg("serve").args(flags))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        if !command.get_envs().any(|(name, value)| name == "PORT" && value.is_some()) {
            command.env("BAGHCHAL_LISTEN", "127.0.0.1:0");
        }
        let mut process =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut greeting).unwrap();
        let url = greeting.split_whitespace().find(|word| word.starts_with("http://"));
        let root = url.unwrap_or_default().trim_end_matches('/').to_owned();
        let address = root.split('/').nth(2).unwrap_or_default().to_owned();
        let server = Self { address, root, greeting, process, log };
        assert!(!server.root.is_empty(), "the server did not start: {}", server.log());
        server
    }

    /// `path` begins with a slash and goes after the base path.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.root)
    }

    pub fn get(&self, path: &str) -> Reply {
        get(&self.url(path))
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Reply {
        super::post(&self.url(path), form)
    }

    pub fn get_with(&self, path: &str, headers: &[(&str, &str)]) -> Reply {
        super::get_with(&self.url(path), headers)
    }

    /// `form` is already encoded.
    pub fn post_form(&self, path: &str, form: &str) -> Reply {
        let headers = [("content-type", "application/x-www-form-urlencoded")];
        super::send("POST", &self.url(path), &headers, form.as_bytes())
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Standard error so far. It lags a little behind the requests.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// `name` is `TERM`, `INT` or the like.
    pub fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually("the server to exit", || self.process.try_wait().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
