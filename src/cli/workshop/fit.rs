//! The commands that make the evaluation's weights, and that solve and measure the long game.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::value_parser;
use fastrand::Rng;
use indicatif::ProgressBar;

use crate::cli::usage::CommandResult;
use crate::notation::Keyword;
use crate::rules::Rules;
use crate::solution::LayerCounts;
use crate::workshop::fit::TrainingSet;
use crate::workshop::fit::census::CheckedSolve;
use crate::workshop::fit::test_set::{self, TestGames, TestPosition, grade};

const BAR_STEPS: u64 = 1000;
const LONG_GAME_TEST_SET: &str = "tests/data/long-game.tsv";

#[derive(clap::Subcommand)]
pub(in crate::cli) enum EvaluationCommand {
    /// Fit the evaluation to the solved game and write its weights
    Fit(FitFlags),
    /// Solve either game in memory, check the result, and print how its positions come out
    Census(CensusFlags),
    /// Measure skill 3 and the estimates on long-game positions whose answers are known
    MeasureLongGame(MeasureLongGameFlags),
}

impl EvaluationCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::Fit(flags) => flags.run(),
            Self::Census(flags) => flags.run(),
            Self::MeasureLongGame(flags) => flags.run(),
        }
    }
}

#[derive(clap::Args)]
pub(in crate::cli) struct FitFlags {
    /// The game to fit: five, or all for the long game
    #[arg(long, default_value = "five", value_parser = rules)]
    rules: Rules,
    /// Where to write the weights
    #[arg(long, env = "BAGHCHAL_WEIGHTS", value_name = "FILE")]
    #[arg(default_value = "src/engine/eval/network/weights.bin")]
    #[arg(default_value_if("rules", "all", "src/engine/eval/network/long-game.bin"))]
    weights: PathBuf,
    /// A table of positions to keep out of the training
    #[arg(long, env = "BAGHCHAL_HOLD_OUT", value_name = "FILE")]
    #[arg(default_value = "tests/data/hard-positions.tsv")]
    #[arg(default_value_if("rules", "all", LONG_GAME_TEST_SET))]
    hold_out: PathBuf,
    /// How many games to draw the positions from
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 300_000)]
    #[arg(value_parser = value_parser!(u32).range(1..), default_value_if("rules", "all", "70000"))]
    games: u32,
    /// How many times to go through the positions
    #[arg(long, env = "BAGHCHAL_EPOCHS", value_name = "N", default_value_t = 5)]
    #[arg(value_parser = value_parser!(u8).range(1..), default_value_if("rules", "all", "3"))]
    epochs: u8,
    /// Decides the games, the first weights and the order of the training
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct CensusFlags {
    /// The game to solve: five, or all for the long game
    #[arg(long, default_value = "all", value_parser = rules)]
    rules: Rules,
    /// Also write a table of positions from play, with their answers
    #[arg(long, value_name = "FILE")]
    test_set: Option<PathBuf>,
    /// How many games to check and to draw that table from
    #[arg(long, value_name = "N", default_value_t = 4000)]
    games: usize,
    /// Decides the games and the other positions that are checked
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct MeasureLongGameFlags {
    /// A table that `census --test-set` has written
    #[arg(long, value_name = "FILE", default_value = LONG_GAME_TEST_SET)]
    test_set: PathBuf,
    /// How many won positions to play out
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: usize,
}

#[derive(Debug, thiserror::Error)]
enum DataFileError {
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("line {1} of {0} is not a board, the goats taken, a side, a value and legal moves")]
    Row(PathBuf, usize),
    #[error("cannot write {0}: {1}")]
    Write(PathBuf, io::Error),
}

impl FitFlags {
    fn run(self) -> CommandResult {
        let test_set = read_test_set(self.rules, &self.hold_out)?;
        let held_out = Vec::from_iter(test_set.iter().map(|it| it.position));
        check_writable(&self.weights)?;
        println!("Playing {} games and solving the game.", self.games);
        let training = TrainingSet::gather(self.rules, self.games, &held_out, self.seed);
        println!("Training on {} positions.", training.count());
        let (weights, accuracy) = training.fit(self.epochs, progress_bar());
        println!("Right on {:.2}% of the positions kept back as a test.", 100.0 * accuracy);
        write_weights(&self.weights, &weights)
    }
}

/// Shows the share of a fit that is done.
pub(super) fn progress_bar() -> impl Fn(f32) {
    let bar = ProgressBar::new(BAR_STEPS);
    move |done| bar.set_position((done * BAR_STEPS as f32) as u64)
}

pub(super) fn write_weights(path: &Path, weights: &[u8]) -> CommandResult {
    fs::write(path, weights).map_err(unwritable(path))?;
    println!("Wrote {} bytes to {}.", weights.len(), path.display());
    Ok(())
}

impl CensusFlags {
    fn run(self) -> CommandResult {
        self.test_set.as_deref().map(check_writable).transpose()?;
        let mut random = Rng::with_seed(self.seed);
        let games = TestGames::play(self.rules, self.games, &mut random);
        let CheckedSolve { solver, truth, checked } =
            CheckedSolve::solve(self.rules, games.positions(), &mut random)?;
        println!(
            "taken\tin_hand\tto_move\tpositions\tgoat_wins\tdraws\ttiger_wins\tlongest_plies\t\
             tigers_win_%\ttigers_survive_%"
        );
        for (&(layer, turn), &LayerCounts { census, shares }) in &solver.layers {
            let longest = census.longest_plies.map(u64::from);
            let counts = [census.goat_wins, census.draws(), census.tiger_wins, longest];
            let counts = counts.map(|count| count.map_or("-".into(), |it| it.to_string()));
            let [win, survive] = shares.map(|share| 100.0 * share);
            print!("{}\t{}\t{}\t{}\t", layer.taken, layer.in_hand, turn.name(), census.positions);
            println!("{}\t{win:.4}\t{survive:.4}", counts.join("\t"));
        }
        eprintln!("Each of {checked} outcomes follows from those of its children.");
        if let Some(path) = &self.test_set {
            fs::write(path, test_set::to_text(&games.test_set(&truth)))
                .map_err(unwritable(path))?;
        }
        Ok(())
    }
}

impl MeasureLongGameFlags {
    fn run(self) -> CommandResult {
        let test_set = read_test_set(Rules::All, &self.test_set)?;
        let hard = Vec::from_iter(test_set.iter().filter(|it| it.is_hard).cloned());
        let (later_hard, later_ordinary): (Vec<_>, Vec<_>) =
            grade::uncalibrated(&test_set).iter().cloned().partition(|it| it.is_hard);
        let kept = grade::values_kept(&hard);
        println!("Skill 3 keeps the value in {kept} of {} hard positions.", hard.len());
        for (kind, test_set) in [("hard", &later_hard), ("ordinary", &later_ordinary)] {
            let estimates = grade::estimates(test_set);
            let named = grade::values_named(&estimates);
            println!("Estimates name the value of {named} of {} {kind} positions.", test_set.len());
            let bands =
                [-1000..-900, -900..-500, -500..-100, -100..100, 100..500, 500..900, 900..1001];
            for band in bands {
                let within = Vec::from_iter(estimates.iter().filter(|it| band.contains(&it.0)));
                let count = within.len() as i32;
                let mean = |part: fn(&(i16, i16)) -> i16| {
                    within.iter().map(|it| i32::from(part(it))).sum::<i32>().checked_div(count)
                };
                if let (Some(estimate), Some(truth)) = (mean(|it| it.0), mean(|it| it.1)) {
                    println!(
                        "  {count} with a mean estimate of {estimate} are truly worth {truth}"
                    );
                }
            }
        }
        let score = grade::conversions(&hard, self.games);
        println!(
            "As tigers it finishes {} of {} won games against itself.",
            score.won,
            score.games()
        );
        Ok(())
    }
}

/// Exact, since the other flags' defaults depend on the spelling.
fn rules(word: &str) -> Result<Rules, &'static str> {
    Rules::from_word(word).filter(|rules| rules.word() == word).ok_or("it must be five or all")
}

fn read_test_set(rules: Rules, path: &Path) -> Result<Vec<TestPosition>, DataFileError> {
    let table =
        fs::read_to_string(path).map_err(|cause| DataFileError::Read(path.into(), cause))?;
    test_set::parse(rules, &table).map_err(|line| DataFileError::Row(path.into(), line))
}

/// A bad path should fail at once, yet the old file stays until the new one is ready.
pub(super) fn check_writable(path: &Path) -> CommandResult {
    File::options().create(true).append(true).open(path).map_err(unwritable(path))?;
    Ok(())
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> DataFileError {
    |cause| DataFileError::Write(path.into(), cause)
}
