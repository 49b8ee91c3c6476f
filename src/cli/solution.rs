//! `solve` and `verify`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::usage::CommandResult;
use crate::solution::{self, Census, FILE_MEGABYTES, MEMORY_MEGABYTES, Solution, Solver};

#[derive(clap::Args)]
pub(super) struct SolutionFlags {
    /// The solution file [default: baghchal/solution.bin in your cache folder]
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no cache folder to hold the solution file; name one with --solution")]
struct NoDefaultPath;

impl SolutionFlags {
    pub(super) fn solve(self) -> CommandResult {
        let path = self.path()?;
        let solver = Solver::new(&path)?;
        note(format_args!(
            "Solving needs about {MEMORY_MEGABYTES} MB of memory. The file takes about \
             {FILE_MEGABYTES} MB of disk, and twice that while it is being written."
        ));
        let progress = Progress::new();
        let length = solver.run(|share| progress.show(share))?;
        let (megabytes, time) = (length as f64 / 1e6, HumanDuration(progress.finish()));
        Ok(writeln!(io::stdout(), "Wrote {} ({megabytes:.1} MB) in {time}.", path.display())?)
    }

    pub(super) fn verify(self) -> CommandResult {
        let path = self.path()?;
        let solution = Solution::open(&path)?;
        let progress = Progress::new();
        let census = solution.verify(|share| progress.show(share))?;
        progress.finish();
        print_census(&census)?;
        note(format_args!("{} is sound.", path.display()));
        Ok(())
    }

    pub(super) fn path(self) -> Result<PathBuf, impl std::error::Error> {
        self.solution.or_else(solution::default_path).ok_or(NoDefaultPath)
    }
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

/// A closed log is no reason to abandon the work.
fn note(message: std::fmt::Arguments) {
    _ = writeln!(io::stderr(), "{message}");
}

/// A bar on a terminal. Elsewhere, as in a Docker build, a line for every tenth of the work.
struct Progress {
    bar: ProgressBar,
    tenths_shown: AtomicU64,
}

impl Progress {
    const STEPS: u64 = 1000;

    fn new() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%, {eta} left");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(Self::STEPS).with_style(style);
        bar.enable_steady_tick(std::time::Duration::from_millis(500));
        Self { bar, tenths_shown: AtomicU64::new(0) }
    }

    fn show(&self, share: f64) {
        self.bar.set_position((share * Self::STEPS as f64) as u64);
        let tenths = (share * 10.0) as u64;
        if self.bar.is_hidden() && self.tenths_shown.fetch_max(tenths, Ordering::Relaxed) < tenths {
            let left = HumanDuration(self.bar.elapsed().mul_f64((1.0 - share).max(0.0) / share));
            note(format_args!("{:>3}%, {left} left", tenths * 10));
        }
    }

    /// Gives the time taken.
    fn finish(self) -> std::time::Duration {
        self.bar.finish_and_clear();
        self.bar.elapsed()
    }
}
