//! `baghchal match`: puts another program through hard positions and up the ladder.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::process::Subprocess;
use super::program::{Program, ProgramFault};
use super::report::{HardScores, LadderRow, LosingMove, MatchReport, Proportion};
use super::solution::{OptionalSolution, SolutionFailed, is_solved};
use crate::cli::usage::CommandResult;
use crate::engine::matches::{HardPosition, MatchScore, ROUNDS, sample_hard_positions};
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Game, Player, Snapshot};
use crate::rules::{Move, Position, Rules, Side, Value};

const WORST_MOVES: usize = 5;

#[derive(clap::Args)]
pub(in crate::cli) struct MatchFlags {
    #[command(flatten)]
    solution: OptionalSolution,
    /// Decides every game and position
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games on each side against each skill
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    games: u16,
    /// Hard positions
    #[arg(long, env = "BAGHCHAL_POSITIONS", value_name = "N", default_value_t = 400)]
    #[arg(value_parser = value_parser!(u16).range(1..=20_000))]
    positions: u16,
    /// How long the program may take over a move
    #[arg(long, env = "BAGHCHAL_TIMEOUT", value_name = "SECONDS", default_value = "10")]
    #[arg(value_parser = seconds)]
    timeout: Duration,
    /// The server that the report's links lead to
    #[arg(long, env = "BAGHCHAL_PUBLIC_URL", value_name = "URL")]
    #[arg(default_value = "http://127.0.0.1:8080")]
    public_url: String,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.filter(|it| !it.is_zero()).ok_or("it must be a number above 0")
}

impl MatchFlags {
    pub(super) fn run(self) -> CommandResult {
        let solution = self.solution.open("only the games up to skill 3 are played")?;
        let (name, arguments) = (&self.command[0], &self.command[1..]);
        let process = Subprocess::start(name, arguments)
            .map_err(|cause| format!("cannot start {}: {cause}", name.display()))?;
        let sample = |solution| {
            eprintln!("Drawing {} hard positions", self.positions);
            sample_hard_positions(solution, self.positions.into(), self.seed)
        };
        let hard = solution.as_ref().map(sample).transpose()?;
        let engine = solution.map_or_else(Engine::default, Engine::with_solution);
        let program = Program::new(process, self.timeout);
        let trial = Trial { engine: &engine, program, at_stake: 0, losing: Vec::new() };
        let outcome = trial.run(hard.as_deref(), self.games, self.seed, &self.public_url);
        if hard.is_some() && !is_solved(&engine) {
            return Err(SolutionFailed.into());
        }
        let mut out = io::stdout();
        match &outcome {
            Ok(report) if self.json => writeln!(out, "{}", serde_json::to_string(report)?)?,
            Err(fault) if self.json => writeln!(out, "{}", serde_json::to_string(fault)?)?,
            Ok(report) => write!(out, "{report}")?,
            Err(_) => {}
        }
        Ok(outcome.map(drop)?)
    }
}

/// One copy of the program answers everything in turn, so that a seeded one repeats itself.
struct Trial<'a> {
    engine: &'a Engine,
    program: Program,
    /// Its moves in games, from positions that it had not already lost.
    at_stake: usize,
    /// Those of them that gave value away.
    losing: Vec<(Position, Move)>,
}

impl Trial<'_> {
    fn run(
        mut self,
        hard: Option<&[HardPosition]>,
        games: u16,
        seed: u64,
        site: &str,
    ) -> Result<MatchReport, ProgramFault> {
        let hard_positions = hard.map(|hard| self.pose(hard)).transpose()?;
        let mut random = fastrand::Rng::with_seed(seed);
        let mut ladder = Vec::new();
        for skill in Skill::ALL.into_iter().filter(|&it| it != Skill::Perfect || hard.is_some()) {
            let bar = progress(format!("Playing skill {skill}"), 2 * usize::from(games));
            let mut scores = [MatchScore::default(); 2];
            for (score, side) in scores.iter_mut().zip([Side::Goat, Side::Tiger]) {
                for _ in 0..games {
                    *score = *score + self.play(skill, side, random.u32(..))?;
                    bar.inc(1);
                }
            }
            ladder.push(LadderRow::new(skill, scores));
        }
        let value_lost = hard.map(|_| Proportion::new(self.losing.len(), self.at_stake));
        Ok(MatchReport::new(hard_positions, ladder, value_lost, self.worst_moves(site)))
    }

    fn pose(&mut self, hard: &[HardPosition]) -> Result<HardScores, ProgramFault> {
        let bar = progress(format!("Posing {} hard positions", hard.len()), hard.len());
        let mut answers = Vec::new();
        for HardPosition { position, right_moves, .. } in hard {
            let chosen = self.program.choose(&game(*position, position.turn(), Skill::Perfect))?;
            answers.push((*position, right_moves.contains(&chosen)));
            bar.inc(1);
        }
        Ok(HardScores::new(&answers))
    }

    fn play(&mut self, skill: Skill, side: Side, seed: u32) -> Result<MatchScore, ProgramFault> {
        let (engine, start) = (self.engine, Position::start(Rules::Five));
        let mut game = game(start, side, skill);
        let choose = |so_far: &[Position]| {
            let (before, now) = (game.position(), so_far[so_far.len() - 1]);
            if let Some(reply) = before.moves().into_iter().find(|&it| before.play(it) == now) {
                game.push(reply);
            }
            let chosen = self.program.choose(&game)?;
            game.push(chosen);
            if let Some(value) = self.value(now).filter(|&it| it != Value::Win(side.other())) {
                self.at_stake += 1;
                if self.value(game.position()) != Some(value) {
                    self.losing.push((now, chosen));
                }
            }
            Ok(chosen)
        };
        let played =
            Contestant::Skill(skill).play_against(engine, start, side, ROUNDS, seed, choose)?;
        Ok(MatchScore::of_game(played[played.len() - 1], side))
    }

    fn value(&self, position: Position) -> Option<Value> {
        self.engine.outcome(position).map(|outcome| outcome.value)
    }

    /// The greatest losses first, and among equals those that the most other moves would avoid.
    fn worst_moves(&mut self, site: &str) -> Vec<LosingMove> {
        self.losing.sort_by_key(|(position, _)| position.canonical());
        self.losing.dedup_by_key(|(position, _)| position.canonical());
        let judge = |&(position, played): &(Position, Move)| {
            let values = [self.value(position)?, self.value(position.play(played))?];
            let mut better = position.moves();
            better.retain(|mv| self.value(position.play(*mv)) == Some(values[0]));
            let is_lost = values[1] != Value::Draw;
            let ease = 1000 * better.len() / position.moves().len();
            let rank = Reverse((is_lost, values[0] != Value::Draw, ease));
            Some((rank, LosingMove::new(position, played, values, &better, site)))
        };
        let mut judged = Vec::from_iter(self.losing.iter().filter_map(judge));
        judged.sort_by_key(|(rank, _)| *rank);
        judged.into_iter().take(WORST_MOVES).map(|(_, losing)| losing).collect()
    }
}

/// The program takes the person's place.
fn game(start: Position, side: Side, skill: Skill) -> Game {
    Game::from(Snapshot::of(start)).played_by(Player::One(side), skill)
}

/// A bar on a terminal, and elsewhere a line.
fn progress(task: String, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if bar.is_hidden() {
        eprintln!("{task}");
    }
    bar.set_message(task);
    bar
}
