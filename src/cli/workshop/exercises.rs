//! The commands that draw the puzzles, lessons and drills, and that measure the course.

use std::fmt::Display;
use std::io::{self, Write};

use crate::cli::solution::SolutionFlags;
use crate::cli::usage::CommandResult;
use crate::engine::{Engine, Skill};
use crate::notation::Keyword;
use crate::rules::Side;
use crate::solution::{ReadError, Solution};
use crate::study::puzzle::{self, Exercise, Puzzle};
use crate::workshop::exercises;

#[derive(clap::Subcommand)]
pub(in crate::cli) enum ExerciseCommand {
    /// Draw puzzles from the solution, and print them as the collection holds them
    DrawPuzzles {
        #[command(flatten)]
        source: ExerciseSource,
        /// How many puzzles to draw of each of the 24 kinds
        #[arg(long, env = "BAGHCHAL_EACH", default_value_t = 25)]
        each: usize,
    },
    /// Print the collection with each puzzle's theme worked out afresh
    TagPuzzles,
    /// Draw the boards of the lessons
    DrawLessons(ExerciseSource),
    /// Draw easy puzzles on each theme
    DrawThemes(ExerciseSource),
    /// Work out the answers and traps of the opening guide
    DrawOpenings(ExerciseSource),
    /// Draw the drills
    DrawDrills(ExerciseSource),
    /// Test each rule of thumb against the solution
    MeasureRules {
        #[command(flatten)]
        source: ExerciseSource,
        /// How many games the positions come from
        #[arg(long, env = "BAGHCHAL_GAMES", default_value_t = 3000)]
        games: usize,
    },
    /// Play a script that follows the course against each skill up to 2.5
    MeasurePupil {
        /// Games on each side against each skill
        #[arg(long, env = "BAGHCHAL_GAMES", default_value_t = 400)]
        games: u32,
        /// Chooses the games
        #[arg(long, env = "BAGHCHAL_SEED", default_value_t = 1)]
        seed: u64,
    },
}

#[derive(clap::Args)]
#[group(skip)]
pub(in crate::cli) struct ExerciseSource {
    #[command(flatten)]
    file: SolutionFlags,
    /// Chooses the games that the positions come from
    #[arg(long, env = "BAGHCHAL_SEED", default_value_t = 1)]
    seed: u64,
}

impl ExerciseCommand {
    pub(super) fn run(self) -> CommandResult {
        match self {
            Self::DrawPuzzles { source, each } => source.print(|solution, seed| {
                exercises::draw_daily(solution, seed, each).map(|it| it.into_iter().map(tagged))
            }),
            Self::TagPuzzles => print(puzzle::daily().filter_map(Exercise::puzzle).map(tagged)),
            Self::DrawLessons(source) => source.print_coached(exercises::draw_lessons),
            Self::DrawThemes(source) => source.print_coached(exercises::draw_themes),
            Self::DrawOpenings(source) => source.print_coached(exercises::draw_openings),
            Self::DrawDrills(source) => source.print(exercises::draw_drills),
            Self::MeasureRules { source, games } => {
                source.print(|solution, seed| exercises::measure_rules(solution, games, seed))
            }
            Self::MeasurePupil { games, seed } => {
                let skills = Skill::ALL.into_iter().filter(|skill| *skill <= Skill::Planner);
                print(skills.map(|skill| {
                    let [goats, tigers] = [Side::Goat, Side::Tiger].map(|side| {
                        let it = exercises::pupil_score(side, skill, games, seed);
                        format!("{}-{}-{} | {:.0}%", it.won, it.drawn, it.lost, it.percent())
                    });
                    format!("| {skill} | {goats} | {tigers} |")
                }))
            }
        }
    }
}

impl ExerciseSource {
    /// For lists whose answers the coach must not mark.
    fn print_coached(
        self,
        make: fn(&Solution, &Engine, u64) -> Result<Vec<String>, ReadError>,
    ) -> CommandResult {
        let path = self.file.path()?;
        let engine = Engine::with_solution(Solution::open(&path)?);
        print(make(&Solution::open(&path)?, &engine, self.seed)?)
    }

    fn print<Lines: IntoIterator<Item: Display>>(
        self,
        make: impl FnOnce(&Solution, u64) -> Result<Lines, ReadError>,
    ) -> CommandResult {
        print(make(&Solution::open(&self.file.path()?)?, self.seed)?)
    }
}

fn print(lines: impl IntoIterator<Item: Display>) -> CommandResult {
    Ok(lines.into_iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn tagged(puzzle: Puzzle) -> String {
    let theme = puzzle.theme().ok().flatten();
    format!("{} {}", Exercise::from(puzzle), theme.map_or("-", Keyword::word))
}
