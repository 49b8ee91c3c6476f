//! `baghchal bench`: the figures that `docs/engine.md` quotes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{ValueEnum, value_parser};

use super::usage::CommandResult;
use crate::engine::matches::{self, HardPosition, MatchScore, ROUNDS};
use crate::engine::{Engine, PerfectPlay, Skill, expert_nodes};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Move, Position, Repeats, Rules, Side, Value};
use crate::solution::Solution;

/// Matches without skill 3 or 4 cost so little that they get this many times the games.
const CHEAP_GAMES: usize = 10;
/// The longest win takes 69 rounds of sliding, and taking all twenty goats takes longer still.
const LONG_ROUNDS: u32 = 150;
/// As many as a game remembers.
const BAN_ROUNDS: u32 = 200;

#[derive(clap::Args)]
pub(super) struct BenchFlags {
    /// The solution file, which adds skill 4, accuracy and conversion
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,
    /// Decides every game and position
    #[arg(long, env = "BAGHCHAL_SEED", value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Games on each side of a match; ten times as many below skill 3
    #[arg(long, env = "BAGHCHAL_GAMES", value_name = "N", default_value_t = 10)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    games: u16,
    /// Positions for reply times, and for accuracy
    #[arg(long, env = "BAGHCHAL_POSITIONS", value_name = "N", default_value_t = 400)]
    #[arg(value_parser = value_parser!(u16).range(1..=20_000))]
    positions: u16,
    /// Run only these parts, separated by commas [default: all]
    #[arg(long, env = "BAGHCHAL_PARTS", value_name = "PARTS", value_delimiter = ',')]
    parts: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Part {
    Speed,
    Accuracy,
    Yardstick,
    Ladder,
    LongGame,
    Conversion,
    Ban,
}

#[derive(Debug, thiserror::Error)]
#[error("the solution file is damaged; `baghchal verify` says where")]
struct DamageFound;

struct Bench {
    engine: Engine,
    skills: &'static [Skill],
    seed: u64,
    games: usize,
}

impl BenchFlags {
    pub(super) fn run(self) -> CommandResult {
        let wanted = |part| self.parts.is_empty() || self.parts.contains(&part);
        let solution = self.solution.as_deref().map(Solution::open).transpose()?;
        let hard = match &solution {
            Some(solution) if wanted(Part::Accuracy) || wanted(Part::Conversion) => {
                matches::sample_hard_positions(solution, self.positions.into(), self.seed)?
            }
            _ => Vec::new(),
        };
        let [unaided @ .., _perfect] = &Skill::ALL;
        let skills = if solution.is_some() { &Skill::ALL[..] } else { unaided };
        let engine = solution.map_or_else(Engine::default, Engine::with_solution);
        let bench = Bench { engine, skills, seed: self.seed, games: self.games.into() };
        let out = &mut io::stdout();
        for &part in Part::value_variants().iter().filter(|&&part| wanted(part)) {
            match part {
                Part::Speed => bench.speed(out, self.positions.into())?,
                Part::Accuracy | Part::Conversion if hard.is_empty() => {
                    let name = if part == Part::Accuracy { "Accuracy" } else { "Conversion" };
                    writeln!(out, "{name} needs --solution FILE, which `baghchal solve` writes.")?;
                }
                Part::Accuracy => bench.accuracy(out, &hard)?,
                Part::Yardstick => bench.yardstick(out)?,
                Part::Ladder => bench.ladder(out)?,
                Part::Ban => bench.ban(out)?,
                Part::LongGame => bench.long_game(out)?,
                Part::Conversion => bench.conversion(out, &hard)?,
            }
            // Otherwise skill 3's figures would pass for skill 4's.
            if self.solution.is_some()
                && bench.engine.perfect_play(Rules::Five) != PerfectPlay::Available
            {
                return Err(DamageFound.into());
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl Bench {
    fn reply(&self, position: Position, skill: Skill, number: u32) -> Option<Move> {
        let snapshot = Snapshot { seed: self.seed as u32 ^ number, ..Snapshot::of(position) };
        Contestant::Skill(skill).choose(&self.engine, &Game::from(snapshot))
    }

    fn speed(&self, out: &mut impl Write, count: usize) -> io::Result<()> {
        let positions = matches::ordinary_positions(Rules::Five, count, self.seed);
        writeln!(out, "Speed on {count} positions from imperfect games, on one core")?;
        let start = Instant::now();
        let nodes: f64 = positions.iter().map(|&it| f64::from(expert_nodes(it))).sum();
        let rate = nodes / start.elapsed().as_secs_f64() / 1e6;
        writeln!(out, "  skill 3 searches {rate:.1} million nodes a second")?;
        for &skill in self.skills {
            let time = |&position: &Position| timed(|| self.reply(position, skill, 0)).1;
            let mut times: Vec<_> = positions.iter().map(time).collect();
            times.sort_unstable();
            let [median, p99] = [50, 99].map(|rank| milliseconds(times[count * rank / 100]));
            writeln!(out, "  skill {skill}: median {median:.2} ms, p99 {p99:.2} ms")?;
        }
        Ok(())
    }

    fn accuracy(&self, out: &mut impl Write, hard: &[HardPosition]) -> io::Result<()> {
        writeln!(out, "Accuracy on {} fresh hard positions", hard.len())?;
        for &skill in self.skills {
            let is_right = |&(hard, number): &(&HardPosition, u32)| {
                let reply = self.reply(hard.position, skill, number);
                reply.is_some_and(|reply| hard.right_moves.contains(&reply))
            };
            let (right, time) = timed(|| hard.iter().zip(0..).filter(is_right).count());
            let percent = 100.0 * right as f64 / hard.len() as f64;
            let mean = milliseconds(time) / hard.len() as f64;
            writeln!(out, "  skill {skill}: {percent:.1}% right, mean {mean:.2} ms")?;
        }
        Ok(())
    }

    fn yardstick(&self, out: &mut impl Write) -> io::Result<()> {
        heading(out, "Against the yardstick", ROUNDS)?;
        for &skill in self.skills {
            self.contest(out, Contestant::Skill(skill), Contestant::Yardstick, Rules::Five)?;
        }
        Ok(())
    }

    fn ladder(&self, out: &mut impl Write) -> io::Result<()> {
        heading(out, "The ladder", ROUNDS)?;
        for &[lower, upper] in self.skills.array_windows() {
            self.contest(out, Contestant::Skill(upper), Contestant::Skill(lower), Rules::Five)?;
            // The sides are not equal, so each is judged by what the lower skill makes of it.
            if lower < Skill::Expert {
                let lower = Contestant::Skill(lower);
                let pairing =
                    Pairing { player: lower, side: Side::Goat, opponent: lower, rounds: ROUNDS };
                let starts = vec![Position::start(Rules::Five); self.games * CHEAP_GAMES];
                let goats = pairing.score(&self.engine, &starts, self.seed).percent();
                writeln!(
                    out,
                    "    {lower} v itself: as goats {goats:.0}%, as tigers {:.0}%",
                    100.0 - goats
                )?;
            }
        }
        Ok(())
    }

    fn long_game(&self, out: &mut impl Write) -> io::Result<()> {
        heading(out, "The long game", LONG_ROUNDS)?;
        self.contest(out, Contestant::Skill(Skill::Expert), Contestant::Yardstick, Rules::All)
    }

    /// The strongest skill against itself, which shows whom the ban favours, and against the next.
    fn ban(&self, out: &mut impl Write) -> io::Result<()> {
        heading(out, "Under the ban on repeats", BAN_ROUNDS)?;
        let starts = vec![Position::start(Rules::Five); self.games];
        let [player, lower] =
            [1, 2].map(|it| Contestant::Skill(self.skills[self.skills.len() - it]));
        let score = |side, opponent| {
            let pairing = Pairing { player, side, opponent, rounds: BAN_ROUNDS };
            pairing.score_with(Repeats::Banned, &self.engine, &starts, self.seed)
        };
        row(out, player, player, [score(Side::Goat, player), MatchScore::default()])?;
        row(out, player, lower, [Side::Goat, Side::Tiger].map(|side| score(side, lower)))
    }

    fn conversion(&self, out: &mut impl Write, hard: &[HardPosition]) -> io::Result<()> {
        heading(out, "From won hard positions", LONG_ROUNDS)?;
        let [player, opponent] = [Skill::Expert, Skill::Perfect].map(Contestant::Skill);
        let scores = [Side::Goat, Side::Tiger].map(|side| {
            let won = hard.iter().filter(|it| it.value == Value::Win(side));
            let starts: Vec<_> = won.map(|it| it.position).take(self.games).collect();
            let pairing = Pairing { player, side, opponent, rounds: LONG_ROUNDS };
            pairing.score(&self.engine, &starts, self.seed)
        });
        row(out, player, opponent, scores)
    }

    fn contest(
        &self,
        out: &mut impl Write,
        player: Contestant,
        opponent: Contestant,
        rules: Rules,
    ) -> io::Result<()> {
        let is_slow = matches!(player, Contestant::Skill(Skill::Expert | Skill::Perfect));
        let games = if is_slow { self.games } else { self.games * CHEAP_GAMES };
        let rounds = if rules == Rules::All { LONG_ROUNDS } else { ROUNDS };
        let starts = vec![Position::start(rules); games];
        let scores = [Side::Goat, Side::Tiger].map(|side| {
            Pairing { player, side, opponent, rounds }.score(&self.engine, &starts, self.seed)
        });
        row(out, player, opponent, scores)
    }
}

fn heading(out: &mut impl Write, title: &str, rounds: u32) -> io::Result<()> {
    writeln!(out, "{title} (won-drawn-lost; a draw after {rounds} rounds)")
}

fn row(
    out: &mut impl Write,
    player: Contestant,
    opponent: Contestant,
    scores: [MatchScore; 2],
) -> io::Result<()> {
    let total = scores[0] + scores[1];
    if total.games() == 0 {
        return writeln!(out, "  {player} v {opponent}: no games");
    }
    let (percent, error, games) = (total.percent(), total.error(), total.games());
    write!(out, "  {player} v {opponent}: {percent:.1}% ± {error:.1} of {games} games")?;
    for (side, score) in ["goats", "tigers"].into_iter().zip(scores) {
        if score.games() > 0 {
            let MatchScore { won, drawn, lost } = score;
            write!(out, ", as {side} {won}-{drawn}-{lost} ({:.0}%)", score.percent())?;
        }
    }
    writeln!(out)
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed())
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
