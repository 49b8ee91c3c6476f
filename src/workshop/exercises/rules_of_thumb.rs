//! Tests each rule of thumb against the solution, beside the best known of those that failed.

use std::fmt;

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::games::{shuffled_game, shuffled_match};
use crate::rules::{Move, Position, Side, Value};
use crate::solution::{ReadError, Solution};
use crate::study::tactics::RuleOfThumb::{self, Cramp, Gambit, Guard, Inside, Roam};

/// Positions taken from each game.
const SAMPLES: usize = 16;

/// The higher, the better a move follows a rule.
type Merit = fn(Position, Move) -> i32;

/// Each is tried wherever the rule beside it applies, among the same moves.
const REJECTED: [(&str, RuleOfThumb, Merit); 5] = [
    ("keep to the edge", Inside, |at, it| -Inside.merit(at, it)),
    ("stand next to the most goats", Cramp, |at, it| {
        (it.to().neighbours() & at.play(it).goats()).len().into()
    }),
    ("touch the most goats during the drops", Guard, |at, it| RuleOfThumb::Contact.merit(at, it)),
    ("keep the tigers together", Roam, |at, it| {
        (at.play(it).tigers() & at.play(it).tigers().neighbours()).len().into()
    }),
    ("keep the most empty triangles, to lose a move in", Roam, |at, it| {
        let after = at.play(it);
        let exits = after.tigers().map(|tiger| tiger.neighbours() & after.vacant());
        exits.filter(|&exits| !(exits & exits.neighbours()).is_empty()).count() as i32
    }),
];

/// A position, and the moves that keep its value.
type Labelled = (Position, Vec<Move>);

/// How one rule fared.
pub(crate) struct RuleFinding {
    name: &'static str,
    side: Side,
    /// For each position, the share of the moves that keep the value, among those that follow the
    /// rule best and among the others.
    shares: Vec<[f64; 2]>,
}

impl RuleFinding {
    /// The least gain, in points of percentage, that is worth a learner's attention.
    const WORTHWHILE: f64 = 5.0;

    /// A position counts where the rule makes a choice, and the choice makes a difference.
    fn new(
        name: &'static str,
        side: Side,
        positions: &[Labelled],
        rate: impl Fn(Position) -> Vec<(Move, i32)>,
    ) -> Self {
        let shares = |(position, keeping): &Labelled| {
            let rated = rate(*position);
            let best = rated.iter().map(|it| it.1).max()?;
            let share = |follows: bool| {
                let group = Vec::from_iter(rated.iter().filter(|it| (it.1 == best) == follows));
                let kept = group.iter().filter(|it| keeping.contains(&it.0)).count();
                (!group.is_empty()).then(|| kept as f64 / group.len() as f64)
            };
            Some([share(true)?, share(false)?]).filter(|&it| it != [0.0; 2] && it != [1.0; 2])
        };
        Self { name, side, shares: positions.iter().filter_map(shares).collect() }
    }

    fn mean(&self, of: impl Fn(&[f64; 2]) -> f64) -> f64 {
        self.shares.iter().map(of).sum::<f64>() / self.shares.len() as f64
    }

    /// What following the rule gains in points of percentage, and two standard errors of that.
    fn gain(&self) -> (f64, f64) {
        let gain = self.mean(|[with, without]| with - without);
        let variance = self.mean(|[with, without]| (with - without - gain).powi(2));
        (100.0 * gain, 200.0 * (variance / self.shares.len() as f64).sqrt())
    }

    fn passes(&self) -> bool {
        let (gain, error) = self.gain();
        gain - error >= Self::WORTHWHILE
    }
}

/// A row of a Markdown table.
impl fmt::Display for RuleFinding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (gain, error) = self.gain();
        let [with, without] = [0, 1].map(|group| 100.0 * self.mean(|it| it[group]));
        let verdict = if self.passes() { "passes" } else { "fails" };
        write!(out, "| {}s | {} | {} ", self.side.name(), self.name, self.shares.len())?;
        write!(out, "| {with:.0} | {without:.0} | {gain:+.0} ± {error:.0} | {verdict} |")
    }
}

/// Different positions in which the mover is not lost. Every second game is between skills.
fn labelled(solution: &Solution, games: usize, seed: u64) -> Result<Vec<Labelled>, ReadError> {
    let (mut random, mut seen) = (Rng::with_seed(seed), FxHashSet::default());
    let sources = [shuffled_game, shuffled_match].into_iter().cycle().take(games);
    let positions = sources.flat_map(|play| play(&mut random).into_iter().take(SAMPLES));
    let positions = Vec::from_iter(positions.filter(|it| seen.insert(it.canonical())));
    let label = |probe: &mut crate::solution::Probe, position: Position| {
        let (value, mut keeping) = (probe.outcome(position)?.value, Vec::new());
        for it in position.moves() {
            if value != Value::Win(position.turn().other())
                && probe.outcome(position.play(it))?.value == value
            {
                keeping.push(it);
            }
        }
        Ok((position, keeping))
    };
    positions.into_par_iter().map_init(|| solution.probe(), label).collect()
}

/// A finding for each of [`RuleOfThumb::ALL`], and then for each rule that was rejected.
pub(crate) fn measure_rules(
    solution: &Solution,
    games: usize,
    seed: u64,
) -> Result<Vec<RuleFinding>, ReadError> {
    let positions = labelled(solution, games, seed)?;
    let finding = |name, like: RuleOfThumb, merit: &dyn Fn(Position, Move) -> i32| {
        RuleFinding::new(name, like.side(), &positions, |at| {
            let choices = if like.applies(at) { like.choices(at) } else { Vec::new() };
            choices.into_iter().map(|it| (it, merit(at, it))).collect()
        })
    };
    let kept = RuleOfThumb::ALL.map(|it| finding(it.keyword(), it, &|at, made| it.merit(at, made)));
    let rejected = REJECTED.map(|(name, like, merit)| finding(name, like, &merit));
    let by_choice =
        RuleFinding::new("give a goat by choice, to seal", Side::Goat, &positions, gambits);
    Ok(kept.into_iter().chain(rejected).chain([by_choice]).collect())
}

/// The safe moves, and above them those that give a goat for a sealed point.
fn gambits(position: Position) -> Vec<(Move, i32)> {
    if !RuleOfThumb::Reserve.applies(position) || Gambit.applies(position) {
        return Vec::new();
    }
    let safe = Gambit.choices(position);
    let rated = position.moves().into_iter().map(|it| (it, Gambit.merit(position, it)));
    rated.filter(|(it, sealed)| *sealed > 0 || safe.contains(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the full solution"]
    fn every_rule_that_the_coach_gives_helps_in_fresh_games() {
        let findings = measure_rules(crate::fixtures::solved_for_tests(), 600, 77).unwrap();
        for finding in &findings[..RuleOfThumb::ALL.len()] {
            assert!(finding.gain().0 >= RuleFinding::WORTHWHILE, "{finding}");
        }
    }
}
