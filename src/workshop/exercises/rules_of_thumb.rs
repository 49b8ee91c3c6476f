//! Every rule of thumb that was considered for the course, and its test against the solution.

use std::fmt;
use std::ops::RangeInclusive;

use fastrand::Rng;
use rayon::prelude::*;

use super::boards::is_on_edge;
use super::games::shuffled_game;
use crate::rules::{Move, Position, Side, Value};
use crate::solution::{ReadError, Solution};
use crate::study::tactics::RuleOfThumb;
use crate::study::tactics::features::{forces_capture, safe_moves};

/// Positions taken from each game.
const SAMPLES: usize = 8;

pub(super) struct Candidate {
    name: &'static str,
    side: Side,
    /// The goats in hand for which it is meant.
    in_hand: RangeInclusive<u8>,
    /// Whether it is about a capture on the next move. The others choose among quiet moves.
    is_tactical: bool,
    /// The higher, the better a move follows it.
    pub(super) merit: fn(Position, Move) -> i32,
}

type Merit = fn(Position, Move) -> i32;

const fn goats(name: &'static str, in_hand: RangeInclusive<u8>, merit: Merit) -> Candidate {
    Candidate { name, side: Side::Goat, in_hand, is_tactical: false, merit }
}

const fn tigers(name: &'static str, in_hand: RangeInclusive<u8>, merit: Merit) -> Candidate {
    Candidate { side: Side::Tiger, ..goats(name, in_hand, merit) }
}

pub(super) const ANCHOR: Candidate =
    goats("a corner, else the middle of an edge", 1..=20, |at, it| {
        RuleOfThumb::Anchor.merit(at, it)
    });
pub(super) const HERD: Candidate =
    goats("leave the fewest open lines", 0..=20, |at, it| RuleOfThumb::Herd.merit(at, it));
pub(super) const SEAL: Candidate =
    goats("seal off the most points", 0..=20, |at, it| RuleOfThumb::Seal.merit(at, it));
pub(super) const RESERVE: Candidate = goats("keep the most safe moves", 0..=20, |at, it| {
    let after = at.play(it);
    let left = |reply| safe_moves(after.play(reply)).count() as i32;
    after.moves().into_iter().map(left).min().unwrap_or(i32::MAX)
});
pub(super) const CRAMP: Candidate =
    goats("leave the tigers the fewest moves", 0..=20, |at, it| RuleOfThumb::Cramp.merit(at, it));

pub(super) const ATTACK: Candidate =
    tigers("attack a goat", 1..=20, |at, it| i32::from(!at.play(it).threatened_goats().is_empty()));
pub(super) const BREACH: Candidate =
    tigers("let the fewest points be sealed", 0..=20, |at, it| RuleOfThumb::Breach.merit(at, it));
pub(super) const CONTACT: Candidate =
    tigers("stand next to the most goats", 0..=20, |at, it| RuleOfThumb::Contact.merit(at, it));
pub(super) const HARASS: Candidate =
    tigers("leave the fewest drops that avoid a fork", 1..=20, |at, it| {
        let after = at.play(it);
        -(safe_moves(after).filter(|&reply| !forces_capture(after.play(reply), 2)).count() as i32)
    });

const RULES: [Candidate; 23] = [
    Candidate {
        is_tactical: true,
        ..goats("leave no goat to be taken", 0..=20, |at, it| {
            at.play(it).threatened_goats().is_empty().into()
        })
    },
    goats("allow no capture in two moves", 0..=20, |at, it| {
        (!forces_capture(at.play(it), 2)).into()
    }),
    goats("the edge, for the first ten goats", 11..=20, |_, it| is_on_edge(it.to()).into()),
    goats("the edge, for the last ten goats", 1..=10, |_, it| is_on_edge(it.to()).into()),
    ANCHOR,
    HERD,
    SEAL,
    RESERVE,
    CRAMP,
    goats("stand next to the most goats", 0..=20, |at, it| {
        (it.to().neighbours() & at.play(it).goats()).len().into()
    }),
    goats("trap the most tigers", 0..=20, |at, it| at.play(it).trapped_tigers().len().into()),
    Candidate {
        is_tactical: true,
        ..tigers("take a goat", 0..=20, |_, it| it.captured().is_some().into())
    },
    tigers("attack two goats", 0..=20, |at, it| (at.play(it).threatened_goats().len() > 1).into()),
    ATTACK,
    BREACH,
    CONTACT,
    HARASS,
    tigers("leave the fewest safe moves", 0..=20, |at, it| {
        -(safe_moves(at.play(it)).count() as i32)
    }),
    tigers("force a capture in two moves", 0..=20, |at, it| forces_capture(at.play(it), 1).into()),
    tigers("go to a point with eight lines", 0..=20, |_, it| {
        (it.to().neighbours().len() == 8).into()
    }),
    tigers("keep the most empty points near", 0..=20, |at, it| {
        (at.play(it).tigers().neighbours() & at.play(it).vacant()).len().into()
    }),
    tigers("leave the fewest tigers trapped", 0..=20, |at, it| {
        -i32::from(at.play(it).trapped_tigers().len())
    }),
    tigers("keep the tigers together", 0..=20, |at, it| {
        (at.play(it).tigers() & at.play(it).tigers().neighbours()).len().into()
    }),
];

impl Candidate {
    pub(super) fn applies(&self, position: Position) -> bool {
        position.turn() == self.side && self.in_hand.contains(&position.in_hand())
    }

    /// The share of the moves that keep the value, among those that follow the rule best and among
    /// the others. `None` where the rule makes no choice, or the choice makes no difference.
    fn shares(&self, position: Position, moves: &[(Move, bool)]) -> Option<[f64; 2]> {
        let is_quiet = |legal| match self.side {
            Side::Goat => position.play(legal).threatened_goats().is_empty(),
            Side::Tiger => position.threatened_goats().is_empty(),
        };
        let choices = moves.iter().filter(|it| self.is_tactical || is_quiet(it.0));
        let rated = Vec::from_iter(choices.map(|it| ((self.merit)(position, it.0), it.1)));
        let best = rated.iter().map(|it| it.0).max()?;
        let share = |follows: bool| {
            let group = Vec::from_iter(rated.iter().filter(|it| (it.0 == best) == follows));
            let keeping = group.iter().filter(|it| it.1).count();
            (!group.is_empty()).then(|| keeping as f64 / group.len() as f64)
        };
        let matters = rated.iter().any(|it| it.1 != rated[0].1);
        matters.then_some([share(true)?, share(false)?])
    }
}

/// How one rule fared.
pub(crate) struct RuleFinding {
    rule: &'static Candidate,
    shares: Vec<[f64; 2]>,
}

impl RuleFinding {
    /// The least gain, in points of percentage, that is worth a learner's attention.
    const WORTHWHILE: f64 = 5.0;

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
        let ((gain, error), rule) = (self.gain(), self.rule);
        let [with, without] = [0, 1].map(|group| 100.0 * self.mean(|it| it[group]));
        let verdict = if self.passes() { "passes" } else { "fails" };
        write!(out, "| {}s | {} | {} ", rule.side.name(), rule.name, self.shares.len())?;
        write!(out, "| {with:.0} | {without:.0} | {gain:+.0} ± {error:.0} | {verdict} |")
    }
}

/// A position, and whether each move keeps its value.
type Labelled = (Position, Vec<(Move, bool)>);

pub(crate) fn measure_rules(
    solution: &Solution,
    games: usize,
    seed: u64,
) -> Result<Vec<RuleFinding>, ReadError> {
    let mut random = Rng::with_seed(seed);
    let sample = |_| shuffled_game(&mut random).into_iter().take(SAMPLES);
    let positions: Vec<_> = (0..games).flat_map(sample).collect();
    let labelled = positions.into_par_iter().map_init(
        || solution.probe(),
        |probe, position| {
            let value = probe.outcome(position)?.value;
            let mut moves = position.moves();
            moves.retain(|_| value != Value::Win(position.turn().other()));
            let label = |legal| Ok((legal, probe.outcome(position.play(legal))?.value == value));
            Ok((position, moves.into_iter().map(label).collect::<Result<_, ReadError>>()?))
        },
    );
    let labelled: Vec<Labelled> = labelled.collect::<Result<_, ReadError>>()?;
    let finding = |rule: &'static Candidate| {
        let meant = labelled.iter().filter(|it| rule.applies(it.0));
        RuleFinding {
            rule,
            shares: meant.filter_map(|(at, moves)| rule.shares(*at, moves)).collect(),
        }
    };
    Ok(RULES.iter().map(finding).collect())
}
