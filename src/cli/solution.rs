//! `solve` and `verify`.

use std::fmt;
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};

use super::usage::CommandResult;
use crate::host::solving::{self, background};
use crate::solution::{Census, FILE_MEGABYTES, MEMORY_MEGABYTES, Solution, SolveLock, Solver};

const CPU_MINUTES: u32 = 2;

#[derive(clap::Args)]
pub(super) struct SolutionFlags {
    /// The solution file [default: baghchal/solution.bin in your cache folder]
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no cache folder to hold the solution file; name one with --solution")]
struct NoDefaultPath;

fn unwritable(cause: impl fmt::Display) -> String {
    format!("{cause}; run `baghchal solve --solution FILE` elsewhere, and serve with that flag")
}

impl SolutionFlags {
    pub(super) fn solve(self) -> CommandResult {
        let audience = if background::is_child() { Audience::Server } else { Audience::Operator };
        if audience == Audience::Server {
            background::yield_to_server();
        }
        let path = self.path()?;
        let modified = || path.metadata().and_then(|file| file.modified()).ok();
        // A server asks only for a file that was missing.
        let before = modified().filter(|_| audience == Audience::Operator);
        let solver = Solver::new(&path).map_err(unwritable)?;
        let waiting = || audience.tell(format_args!("Waiting for another solve of this file."));
        let _lock = SolveLock::acquire(&path, waiting).map_err(unwritable)?;
        if modified() != before && Solution::open(&path).is_ok() {
            return Ok(writeln!(io::stdout(), "Another solve wrote {}.", path.display())?);
        }
        solving::check_memory()?;
        audience.announce_solve();
        let meter = ProgressMeter::new("Solving", audience);
        let length = solver.run(|share| meter.show(share))?;
        let (megabytes, time) = (length as f64 / 1e6, HumanDuration(meter.finish()));
        Ok(writeln!(io::stdout(), "Wrote {} ({megabytes:.1} MB) in {time}.", path.display())?)
    }

    pub(super) fn verify(self) -> CommandResult {
        let path = self.path()?;
        let solution = Solution::open(&path)?;
        let meter = ProgressMeter::new("Checking", Audience::Operator);
        let census = solution.verify(|share| meter.show(share))?;
        meter.finish();
        print_census(&census)?;
        let (name, hash) = (path.display(), sha256(&path)?);
        Audience::Operator.tell(format_args!("{name} is sound. Its SHA-256 is {hash}."));
        Ok(())
    }

    pub(super) fn path(self) -> Result<PathBuf, impl std::error::Error> {
        self.solution.or_else(solving::default_path).ok_or(NoDefaultPath)
    }
}

fn sha256(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

fn print_census(rows: &[Census]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "taken\tin_hand\tto_move\tpositions\tgoat_wins\tdraws\ttiger_wins\tlongest_plies"
    )?;
    for row in rows {
        let counts = [row.goat_wins, row.draws(), row.tiger_wins, row.longest_plies.map(u64::from)];
        let counts = counts.map(|count| count.map_or("-".into(), |count| count.to_string()));
        let (layer, counts) = (row.layer, counts.join("\t"));
        writeln!(out, "{}\t{}\ttiger\t{}\t{counts}", layer.taken, layer.in_hand, row.positions)?;
    }
    Ok(())
}

/// Who reads how the work is going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Audience {
    Operator,
    /// The server that started this process. It logs standard output.
    Server,
}

impl Audience {
    /// A closed log is no reason to abandon the work.
    fn tell(self, message: fmt::Arguments) {
        _ = match self {
            Self::Operator => writeln!(io::stderr(), "{message}"),
            Self::Server => writeln!(io::stdout(), "{message}"),
        };
    }

    fn announce_solve(self) {
        if self == Self::Server {
            self.tell(format_args!(
                "Solving the game for perfect play, once, in the background at low priority. You \
                 can play meanwhile. To switch this off, use --solve never or BAGHCHAL_SOLVE=never."
            ));
        }
        self.tell(format_args!(
            "Solving takes about {CPU_MINUTES} CPU-minutes and {MEMORY_MEGABYTES} MB of memory. The \
             file takes about {FILE_MEGABYTES} MB of disk, and twice that while it is being written."
        ));
    }
}

/// A bar on a terminal. Elsewhere, as in a log, a line for every tenth of the work.
struct ProgressMeter {
    task: &'static str,
    audience: Audience,
    bar: ProgressBar,
    tenths_shown: AtomicU64,
}

impl ProgressMeter {
    const STEPS: u64 = 1000;

    fn new(task: &'static str, audience: Audience) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(Self::STEPS).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(500));
        Self { task, audience, bar, tenths_shown: AtomicU64::new(0) }
    }

    fn show(&self, share: f64) {
        self.bar.set_position((share * Self::STEPS as f64) as u64);
        let tenths = (share * 10.0) as u64;
        if self.bar.is_hidden() && self.tenths_shown.fetch_max(tenths, Ordering::Relaxed) < tenths {
            let left = HumanDuration(self.bar.elapsed().mul_f64((1.0 - share).max(0.0) / share));
            self.audience.tell(format_args!("{}: {}%, {left} left", self.task, tenths * 10));
        }
    }

    /// Gives the time taken.
    fn finish(self) -> Duration {
        self.bar.finish_and_clear();
        self.bar.elapsed()
    }
}
