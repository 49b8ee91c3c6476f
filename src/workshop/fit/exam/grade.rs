//! Puts the engine, with no solution file, through an exam.

use rayon::prelude::*;

use super::table::ExamPosition;
use crate::engine::matches::{Contestant, MatchScore, Pairing};
use crate::engine::{Assessment, Engine, Skill};
use crate::rules::{Side, Value};

/// The longest win takes 149 rounds.
const ROUNDS: u32 = 200;

/// In how many of the positions skill 3 keeps the value.
pub(crate) fn values_kept(exam: &[ExamPosition]) -> usize {
    let engine = Engine::default();
    let keeps = |it: &&ExamPosition| {
        let reply = engine.reply(it.position, Skill::Expert, 1);
        reply.is_some_and(|reply| it.right_moves.contains(&reply.chosen))
    };
    exam.par_iter().filter(keeps).count()
}

/// Skill 3 against itself, from the first so many positions that the tigers, to move, have won.
pub(crate) fn conversions(exam: &[ExamPosition], games: usize) -> MatchScore {
    let (side, expert) = (Side::Tiger, Contestant::Skill(Skill::Expert));
    let won = exam.iter().filter(|it| it.position.turn() == side && it.value == Value::Win(side));
    let starts = Vec::from_iter(won.map(|it| it.position).take(games));
    let pairing = Pairing { player: expert, side, opponent: expert, rounds: ROUNDS };
    pairing.score(&Engine::default(), &starts, 1)
}

/// Each position's assessment beside its true value, as goats' scores from -1000 to 1000.
/// It gets the search that a review gives it, which is less than an analysis or a hint does.
pub(crate) fn estimates(exam: &[ExamPosition]) -> Vec<(i16, i16)> {
    let engine = Engine::default();
    let score = |value| match value {
        Value::Win(Side::Goat) => 1000,
        Value::Draw => 0,
        Value::Win(Side::Tiger) => -1000,
    };
    let both = |it: &ExamPosition| match engine.assess_game(&[it.position])[0] {
        Assessment::Estimate(lead) => (lead, score(it.value)),
        Assessment::Proven(outcome) => (score(outcome.value), score(it.value)),
    };
    exam.par_iter().map(both).collect()
}

/// How many of the `estimates` are nearest to the true value.
pub(crate) fn values_named(estimates: &[(i16, i16)]) -> usize {
    estimates.iter().filter(|&&(lead, truth)| (lead / 500).signum() == truth.signum()).count()
}
