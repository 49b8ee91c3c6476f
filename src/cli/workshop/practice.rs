//! The commands behind the streak and the report.

use std::io::{self, Write};

use crate::cli::usage::CommandResult;
use crate::rules::Rules;
use crate::workshop::practice::{Ladder, ladder_games, rank_puzzles};

#[derive(clap::Subcommand)]
pub(in crate::cli) enum PracticeCommand {
    /// Print the collection in the order of a streak, with the skill that solves each puzzle
    RankPuzzles,
    /// Print games between neighbouring skills, for fit-level and measure-level
    LadderGames {
        /// Games for each pair of skills
        #[arg(long, env = "BAGHCHAL_GAMES", default_value_t = 50)]
        games: u32,
        /// Chooses the games
        #[arg(long, env = "BAGHCHAL_SEED", default_value_t = 1)]
        seed: u64,
        /// Play the long game
        #[arg(long, env = "BAGHCHAL_LONG")]
        long: bool,
    },
    /// Fit the report's estimate of a level to the ladder games on standard input
    FitLevel,
    /// Measure that estimate on the ladder games on standard input
    MeasureLevel,
}

impl PracticeCommand {
    pub(super) fn run(self) -> CommandResult {
        let ladder = || {
            let unread = || io::Error::other("the input is not what ladder-games prints");
            Ladder::read(&io::read_to_string(io::stdin())?).ok_or_else(unread)
        };
        let lines: Vec<String> = match self {
            Self::RankPuzzles => {
                rank_puzzles().iter().map(|(puzzle, level)| format!("{puzzle} {level}")).collect()
            }
            Self::LadderGames { games, seed, long } => {
                ladder_games(if long { Rules::All } else { Rules::Five }, games, seed)
            }
            Self::FitLevel => ladder()?
                .fit()
                .iter()
                .map(|row| row.map(|it| format!("{it:.2}")).join(" "))
                .collect(),
            Self::MeasureLevel => {
                let ladder = ladder()?;
                let line = |size| {
                    let [all, right, near, ranges, held] = ladder.measure(size);
                    format!(
                        "{size} games: {all} reports, {right} right, {near} within one rung; \
                         {ranges} ranges, of which {held} hold the skill"
                    )
                };
                [1, 3, 10].map(line).into()
            }
        };
        Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
    }
}
