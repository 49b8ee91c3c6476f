//! What `match` found, as text and as JSON.

use std::fmt;

use serde::Serialize;
use serde_json::Number;

use crate::engine::Skill;
use crate::engine::matches::{MatchScore, ROUNDS};
use crate::game::Snapshot;
use crate::notation::Keyword;
use crate::rules::{Move, Position, Side, Value};
use crate::web::json::snapshot::SnapshotJson;

/// What needs the solution file is `None` or empty without it.
#[derive(Serialize)]
pub(super) struct MatchReport {
    hard_positions: Option<HardScores>,
    ladder: Vec<LadderRow>,
    /// `None` is below the lowest.
    rung: Option<Number>,
    value_lost: Option<Proportion>,
    worst_moves: Vec<LosingMove>,
}

#[derive(Clone, Copy, Serialize)]
pub(super) struct Proportion {
    count: usize,
    of: usize,
}

/// The positions in which the program kept the value.
#[derive(Serialize)]
pub(super) struct HardScores {
    all: Proportion,
    goat: PhaseScores,
    tiger: PhaseScores,
}

#[derive(Serialize)]
struct PhaseScores {
    placement: Proportion,
    sliding: Proportion,
}

#[derive(Serialize)]
pub(super) struct LadderRow {
    skill: Number,
    /// From 0 to 1, a draw counting half.
    score: f64,
    goat: GameCounts,
    tiger: GameCounts,
}

#[derive(Serialize)]
struct GameCounts {
    won: u32,
    drawn: u32,
    lost: u32,
}

#[derive(Serialize)]
pub(super) struct LosingMove {
    side: &'static str,
    #[serde(rename = "move")]
    played: String,
    before: &'static str,
    after: &'static str,
    better: Vec<String>,
    /// The analysis of the position before the move.
    link: String,
}

impl MatchReport {
    /// The rung counts the skills that the program holds its own against, so that one freak
    /// result moves it by one at most.
    pub(super) fn new(
        hard_positions: Option<HardScores>,
        ladder: Vec<LadderRow>,
        value_lost: Option<Proportion>,
        worst_moves: Vec<LosingMove>,
    ) -> Self {
        let held = ladder.iter().filter(|row| row.score >= 0.5).count();
        let rung = ladder[..held].last().map(|row| row.skill.clone());
        Self { hard_positions, ladder, rung, value_lost, worst_moves }
    }
}

impl Proportion {
    pub(super) fn new(count: usize, of: usize) -> Self {
        Self { count, of }
    }
}

impl HardScores {
    /// Each position, and whether the answer kept its value.
    pub(super) fn new(answers: &[(Position, bool)]) -> Self {
        let kept = |is_counted: &dyn Fn(Position) -> bool| {
            let counted = answers.iter().filter(|(position, _)| is_counted(*position));
            Proportion::new(
                counted.clone().filter(|(_, is_kept)| *is_kept).count(),
                counted.count(),
            )
        };
        let of = |side| PhaseScores {
            placement: kept(&|it| it.turn() == side && it.in_hand() > 0),
            sliding: kept(&|it| it.turn() == side && it.in_hand() == 0),
        };
        Self { all: kept(&|_| true), goat: of(Side::Goat), tiger: of(Side::Tiger) }
    }
}

impl LadderRow {
    pub(super) fn new(skill: Skill, [as_goats, as_tigers]: [MatchScore; 2]) -> Self {
        let counts = |MatchScore { won, drawn, lost }| GameCounts { won, drawn, lost };
        Self {
            skill: skill.to_string().parse().expect("a skill is written as a number"),
            score: (as_goats + as_tigers).percent() / 100.0,
            goat: counts(as_goats),
            tiger: counts(as_tigers),
        }
    }
}

impl LosingMove {
    pub(super) fn new(
        position: Position,
        played: Move,
        [before, after]: [Value; 2],
        better: &[Move],
        site: &str,
    ) -> Self {
        let snapshot = SnapshotJson::new(&Snapshot::of(position).into(), false);
        let query = serde_urlencoded::to_string(snapshot).expect("a snapshot is flat");
        Self {
            side: position.turn().name(),
            played: played.to_string(),
            before: before.word(),
            after: after.word(),
            better: better.iter().map(Move::to_string).collect(),
            link: format!("{}/analysis?{query}", site.trim_end_matches('/')),
        }
    }
}

impl fmt::Display for MatchReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(HardScores { all, goat, tiger }) = &self.hard_positions {
            writeln!(out, "Hard positions kept: {all}")?;
            for (side, PhaseScores { placement, sliding }) in [("goats", goat), ("tigers", tiger)] {
                writeln!(out, "  as {side}: placement {placement}, sliding {sliding}")?;
            }
            writeln!(out)?;
        }
        writeln!(out, "The ladder (won-drawn-lost; a draw after {ROUNDS} rounds)")?;
        for LadderRow { skill, score, goat, tiger } in &self.ladder {
            let (skill, percent) = (skill.to_string(), 100.0 * score);
            writeln!(out, "  skill {skill:<4} {percent:5.1}%, as goats {goat}, as tigers {tiger}")?;
        }
        match &self.rung {
            Some(skill) => writeln!(out, "It plays at skill {skill}.")?,
            None => writeln!(out, "It plays below skill 1.")?,
        }
        if let Some(lost) = self.value_lost {
            writeln!(out, "\nMoves that lost value in those games: {lost}")?;
        }
        for LosingMove { side, played, before, after, better, link } in &self.worst_moves {
            let [before, after] = [before, after].map(|value| match value {
                value if value == side => "a win",
                value if *value == Value::Draw.word() => "a draw",
                _ => "a loss",
            });
            let better = better[..better.len().min(3)].join(" or ");
            writeln!(out, "  {side} {played} turned {before} into {after}; {better} keeps it")?;
            writeln!(out, "    {link}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Proportion {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { of: 0, .. } => write!(out, "not tried"),
            Self { count, of } => {
                write!(out, "{:.1}% ({count} of {of})", 100.0 * count as f64 / of as f64)
            }
        }
    }
}

impl fmt::Display for GameCounts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", self.won, self.drawn, self.lost)
    }
}
