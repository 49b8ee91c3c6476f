//! The commands that fit the practical chances and measure the coach.

use std::path::PathBuf;

use clap::value_parser;

use super::fit::{check_writable, progress_bar, write_weights};
use crate::cli::usage::CommandResult;
use crate::engine::Engine;
use crate::engine::matches::ordinary_positions;
use crate::rules::{Position, Rules};
use crate::solution::Solution;
use crate::study::coach::Chances;
use crate::workshop::chances::marks::{self, Share};
use crate::workshop::chances::{accuracy, fit};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum ChancesCommand {
    /// Fit the practical chances to fallible players' games and write their weights
    FitChances(FitChancesFlags),
    /// Measure the compiled-in chances and the coach's marks
    MeasureCoach(MeasureCoachFlags),
}

#[derive(clap::Args)]
pub(in crate::cli) struct FitChancesFlags {
    /// Where to write the weights
    #[arg(long, env = "BAGHCHAL_WEIGHTS", value_name = "FILE")]
    #[arg(default_value = "src/study/coach/chances/weights.bin")]
    weights: PathBuf,
    /// How many stretches of games to learn from
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 120_000)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// How many times to go through them
    #[arg(long, env = "BAGHCHAL_EPOCHS", value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u8).range(1..))]
    epochs: u8,
    /// Decides the games, the first weights and the order of the training
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct MeasureCoachFlags {
    /// The solution file, which the parts from `marks` on need
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,
    /// What to measure
    #[arg(long, env = "BAGHCHAL_PARTS", value_name = "LIST", value_delimiter = ',')]
    #[arg(default_value = "error,correlation,marks,reasons")]
    parts: Vec<CoachPart>,
    /// How many positions of fallible games to measure the chances on
    #[arg(long, env = "BAGHCHAL_POSITIONS", value_name = "N", default_value_t = 400)]
    #[arg(value_parser = value_parser!(u16).range(2..))]
    positions: u16,
    /// How many games to play out from each position
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 32)]
    #[arg(value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// Decides the positions and the games
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 2)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CoachPart {
    Error,
    Correlation,
    Marks,
    Reasons,
}

impl ChancesCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::FitChances(flags) => flags.run(),
            Self::MeasureCoach(flags) => flags.run(),
        }
    }
}

impl FitChancesFlags {
    fn run(self) -> CommandResult {
        check_writable(&self.weights)?;
        println!("Playing {} stretches of games, and training on them.", self.games);
        write_weights(&self.weights, &fit(self.games, self.epochs, self.seed, progress_bar()))
    }
}

impl MeasureCoachFlags {
    fn run(self) -> CommandResult {
        let Self { games, seed, .. } = self;
        let positions = ordinary_positions(Rules::Five, self.positions.into(), seed);
        let solved = || -> Result<_, Box<dyn std::error::Error>> {
            let path = self.solution.as_ref().ok_or("give --solution")?;
            Ok(Engine::with_solution(Solution::open(path)?))
        };
        for part in &self.parts {
            match part {
                CoachPart::Error => {
                    let start = Position::start(Rules::Five);
                    for mv in start.moves().into_iter().take(2) {
                        println!("Chances after {mv}: {}", Chances::of(start.play(mv)).share());
                    }
                    let error = accuracy::error(&positions, games, seed);
                    println!("Error against the players' own games: {error:.3}");
                    let long = ordinary_positions(Rules::All, positions.len().div_ceil(4), seed);
                    println!(
                        "The same in the long game: {:.3}",
                        accuracy::error(&long, games, seed)
                    );
                }
                CoachPart::Correlation => {
                    let correlation = accuracy::correlation(&positions, games, seed);
                    println!("Correlation with skill 2's games: {correlation:.3}");
                }
                CoachPart::Marks => print_marks(&solved()?, seed),
                CoachPart::Reasons => print_reasons(&solved()?, seed),
            }
        }
        Ok(())
    }
}

fn print_marks(solved: &Engine, seed: u64) {
    for (name, moves) in [
        ("Skill 1's giveaways marked", marks::giveaways(120, seed, solved)),
        ("Skill 3's moves marked", marks::expert_moves(18, seed)),
    ] {
        print_shares(name, [solved, &Engine::default()].map(|it| marks::marked(&moves, it)));
    }
}

fn print_reasons(solved: &Engine, seed: u64) {
    let games = marks::learners_games(72, seed);
    let [exact, estimated] = [solved, &Engine::default()].map(|it| marks::grounds(&games, it));
    for (place, name) in ["a proof", "a rule of thumb", "no simple reason"].iter().enumerate() {
        print_shares(&format!("Marks with {name}"), [exact[place], estimated[place]]);
    }
}

fn print_shares(name: &str, shares: [Share; 2]) {
    let [exact, estimated] = shares
        .map(|(part, all)| format!("{part} of {all} ({:.1}%)", 100.0 * part as f64 / all as f64));
    println!("{name}: {exact} with the solution, {estimated} without");
}
