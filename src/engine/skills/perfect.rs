//! Skill 4: of the moves that the solution says are best, the one that is hardest to meet.

use crate::engine::assessment::Assessment;
use crate::engine::oracle::Oracle;
use crate::engine::search::{Ban, Search, SearchSettings};
use crate::rules::{Move, MoveList, Position};
use crate::rules::{Outcome, Value};

/// `None` where the oracle has no answer, and when the game is over.
pub(super) fn choose(
    oracle: &Oracle,
    position: Position,
    moves: &[Move],
    ban: Option<&Ban>,
) -> Option<Move> {
    let (best, mut as_good) = best_moves(position, moves, &oracle.after_each(position, moves)?)?;
    if best.plies.is_some() {
        return as_good.first().copied();
    }
    // The search leans to moves that come early. In sliding their order must stay random, or
    // play falls into cycles.
    if position.in_hand() > 0 && best.value != Value::Win(position.turn()) {
        as_good = fewest_answers_first(oracle, position, &as_good, best.value)?;
    }
    Search::choose(SearchSettings::PERFECT, position, &as_good, ban)
}

/// The best of `outcomes`, which are those after `moves`, and the moves that reach it.
pub(in crate::engine) fn best_moves(
    position: Position,
    moves: &[Move],
    outcomes: &[Outcome],
) -> Option<(Outcome, MoveList)> {
    let merit = |outcome: Outcome| Assessment::Proven(outcome).merit(position.turn());
    let best = outcomes.iter().copied().max_by_key(|&outcome| merit(outcome))?;
    let as_good = moves.iter().zip(outcomes).filter(|&(_, &outcome)| outcome == best);
    Some((best, as_good.map(|(&legal, _)| legal).collect()))
}

/// Sorts `moves` by the share of the opponent's answers that keep `value`. None may end the game.
pub(in crate::engine) fn fewest_answers_first(
    oracle: &Oracle,
    position: Position,
    moves: &[Move],
    value: Value,
) -> Option<MoveList> {
    let answered = |legal| {
        let after = position.play(legal);
        after.moves().into_iter().map(move |answer| after.play(answer))
    };
    // One call, so that the probes share what they have read and proved.
    let mut outcomes = oracle.outcomes(moves.iter().copied().flat_map(answered))?.into_iter();
    let percent_holding = |&legal| {
        let answers = answered(legal).len();
        let holding = outcomes.by_ref().take(answers).filter(|it| it.value == value).count();
        (100 * holding / answers, legal)
    };
    let mut ranked: Vec<_> = moves.iter().map(percent_holding).collect();
    ranked.sort_by_key(|&(percent, _)| percent);
    Some(ranked.into_iter().map(|(_, legal)| legal).collect())
}
