//! `baghchal fit`: makes the evaluation's weights, which the next build compiles in.

use std::path::PathBuf;
use std::{fs, io};

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::cli::usage::CommandResult;
use crate::rules::{Position, Rules, Setup, Side};
use crate::workshop::fit::TrainingSet;

const BAR_STEPS: u64 = 1000;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum EvaluationCommand {
    /// Fit the evaluation to the solved game and write its weights
    Fit(FitFlags),
}

impl EvaluationCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::Fit(flags) => flags.run(),
        }
    }
}

#[derive(clap::Args)]
pub(in crate::cli) struct FitFlags {
    /// Where to write the weights
    #[arg(long, env = "BAGHCHAL_WEIGHTS", value_name = "FILE")]
    #[arg(default_value = "src/engine/eval/network/weights.bin")]
    weights: PathBuf,
    /// A table of positions to keep out of the training
    #[arg(long, env = "BAGHCHAL_HOLD_OUT", value_name = "FILE")]
    #[arg(default_value = "tests/data/hard-positions.tsv")]
    hold_out: PathBuf,
    /// How many games to draw the positions from
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 300_000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many times to go through the positions
    #[arg(long, env = "BAGHCHAL_EPOCHS", value_name = "N", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u8).range(1..))]
    epochs: u8,
    /// Decides the games, the first weights and the order of the training
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("line {1} of {0} does not begin with a board, the goats taken and a side")]
    Row(PathBuf, usize),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
}

impl FitFlags {
    pub(super) fn run(self) -> CommandResult {
        let held_out = self.held_out()?;
        let unwritable = |cause| Failure::Write(self.weights.clone(), cause);
        // A bad path should fail now, yet the old weights stay until the new ones are ready.
        fs::File::options().create(true).append(true).open(&self.weights).map_err(unwritable)?;

        println!("Playing {} games and solving the game.", self.games);
        let lessons = TrainingSet::gather(self.games, self.seed, &held_out);
        println!("Training on {} positions.", lessons.count());
        let style = ProgressStyle::with_template("{wide_bar} {eta} left")?;
        let bar = ProgressBar::new(BAR_STEPS).with_style(style);
        let fit =
            lessons.fit(self.epochs, |done| bar.set_position((done * BAR_STEPS as f32) as u64));
        bar.finish_and_clear();

        fs::write(&self.weights, &fit.weights).map_err(unwritable)?;
        println!("Right on {:.2}% of the positions kept back as a test.", 100.0 * fit.accuracy);
        println!("Wrote {} bytes to {}.", fit.weights.len(), self.weights.display());
        Ok(())
    }

    fn held_out(&self) -> Result<Vec<Position>, Failure> {
        let path = || self.hold_out.clone();
        let table = fs::read_to_string(path()).map_err(|cause| Failure::Read(path(), cause))?;
        let rows = table.lines().zip(1..).skip(1);
        rows.map(|(row, line)| position_of(row).ok_or_else(|| Failure::Row(path(), line))).collect()
    }
}

fn position_of(row: &str) -> Option<Position> {
    let mut cells = row.split('\t');
    let (board, taken) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
    let turn = match cells.next()? {
        "goat" => Side::Goat,
        "tiger" => Side::Tiger,
        _ => return None,
    };
    Setup { board, taken, turn, rules: Rules::Five }.validate().ok()
}
