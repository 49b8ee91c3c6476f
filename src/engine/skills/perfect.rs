//! Skill 4: of the moves that the solution says are best, the one that is hardest to meet.

use super::rungs;
use crate::engine::assessment::Assessment;
use crate::engine::move_values::Analysis;
use crate::engine::oracle::Oracle;
use crate::engine::search::{Search, SearchSettings};
use crate::rules::{Move, MoveList, Outcome, Position, Situation, Value};

/// `None` where the oracle has no answer, and when there is no move.
pub(super) fn choose(oracle: &Oracle, situation: &Situation, moves: &[Move]) -> Option<Move> {
    let position = situation.position();
    let analysis = oracle.consult(|lookup| Analysis::exact(position, lookup))?;
    let (best, mut as_good) = best_moves(&analysis, moves)?;
    if best.value == Value::Win(position.turn().other()) {
        // To the network one loss is as bad as another, but a fallible opponent has yet to win.
        let natural = rungs::natural_moves(position, &as_good);
        let as_good = if natural.is_empty() { as_good } else { natural };
        return Search::choose(rungs::veteran(position.turn()), situation, &as_good);
    }
    if best.plies.is_some() {
        return as_good.first().copied();
    }
    // The search leans to moves that come early. In sliding their order must stay random, or
    // play falls into cycles.
    if position.in_hand() > 0 && best.value == Value::Draw {
        as_good = fewest_answers_first(oracle, position, &as_good, best.value)?;
    }
    Search::choose(SearchSettings::PERFECT, situation, &as_good)
}

/// The best outcome that any of `moves` reaches, and those that reach it, in their order.
pub(in crate::engine) fn best_moves(
    analysis: &Analysis,
    moves: &[Move],
) -> Option<(Outcome, MoveList)> {
    let &(_, best) = analysis.moves.iter().find(|(legal, _)| moves.contains(legal))?;
    let Assessment::Proven(outcome) = best else { return None };
    let as_good = moves.iter().copied().filter(|&legal| analysis.moves.contains(&(legal, best)));
    Some((outcome, as_good.collect()))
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
