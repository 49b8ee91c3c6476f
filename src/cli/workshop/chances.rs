//! The commands that fit the practical chances and measure the coach.

use std::path::PathBuf;

use clap::value_parser;

use crate::cli::usage::CommandResult;
use crate::engine::matches::ordinary_positions;
use crate::engine::{Engine, Skill};
use crate::rules::{Position, Rules, Side};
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
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 200_000)]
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
    #[arg(default_value = "error,correlation,marks,reasons,times")]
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
    Times,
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
        let path = self.weights.display();
        let unwritable = |cause| format!("cannot write {path}: {cause}");
        // A bad path should fail now, yet the old weights stay until the new ones are ready.
        std::fs::File::options()
            .create(true)
            .append(true)
            .open(&self.weights)
            .map_err(unwritable)?;
        println!("Playing {} stretches of games, and training on them.", self.games);
        let weights = fit(self.games, self.epochs, self.seed);
        std::fs::write(&self.weights, &weights).map_err(unwritable)?;
        println!("Wrote {} bytes to {path}.", weights.len());
        Ok(())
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
                    for legal in start.moves().into_iter().take(2) {
                        println!(
                            "Chances after {legal}: {}",
                            Chances::of(start.play(legal)).share()
                        );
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
                CoachPart::Times => print_times(&solved()?, &positions, seed),
            }
        }
        Ok(())
    }
}

fn print_marks(solved: &Engine, seed: u64) {
    let play = |skills, count| marks::games(skills, count, seed);
    let careless =
        [Skill::Newcomer, Skill::Regular].map(|it| play([Skill::Newcomer, it], 50)).concat();
    let mut giveaways = marks::moves_of(Side::Goat, &careless);
    giveaways.retain(|&(position, played)| marks::is_giveaway(position, played, solved));
    let even = play([Skill::Expert; 2], 3);
    let as_goats = [play([Skill::Expert, Skill::Regular], 8), even.clone()].concat();
    let as_tigers = [play([Skill::Regular, Skill::Expert], 8), even].concat();
    for (name, moves) in [
        ("Skill 1's giveaways marked", giveaways),
        ("Skill 3's moves marked, as goats", marks::moves_of(Side::Goat, &as_goats)),
        ("Skill 3's moves marked, as tigers", marks::moves_of(Side::Tiger, &as_tigers)),
    ] {
        print_shares(
            name,
            [solved, &Engine::default()].map(|engine| marks::marked(&moves, engine)),
        );
    }
}

fn print_reasons(solved: &Engine, seed: u64) {
    let pairs = [[Skill::Newcomer, Skill::Regular], [Skill::Regular, Skill::Newcomer]];
    let games = pairs.map(|skills| marks::games(skills, 20, seed)).concat();
    let [exact, estimated] = [solved, &Engine::default()].map(|it| marks::explained(&games, it));
    print_shares("Marks that a simple idea explains", [exact[0], estimated[0]]);
    print_shares("Lost games with a deciding move", [exact[1], estimated[1]]);
}

fn print_times(solved: &Engine, positions: &[Position], seed: u64) {
    let games = marks::games([Skill::Regular; 2], 16, seed);
    let long_enough = games.iter().filter(|game| game.moves().len() >= 120);
    let games: Vec<_> = long_enough.map(|game| game.rewound(120)).collect();
    let positions = &positions[..positions.len().min(60)];
    for (name, engine) in [("with", solved), ("without", &Engine::default())] {
        let [median, longest] = marks::review_times(&games, engine);
        println!(
            "A 60-round review {name} the solution: median {median:.0?}, longest {longest:.0?}"
        );
        let [median, longest] = marks::analysis_times(positions, engine);
        println!("An analysis {name} the solution: median {median:.0?}, longest {longest:.0?}");
    }
}

fn print_shares(name: &str, shares: [Share; 2]) {
    let [exact, estimated] = shares
        .map(|(part, all)| format!("{part} of {all} ({:.1}%)", 100.0 * part as f64 / all as f64));
    println!("{name}: {exact} with the solution, {estimated} without");
}
