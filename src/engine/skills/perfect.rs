//! Skill 4: of the moves that the solution says are best, the one that is hardest to meet.

use std::cmp::Reverse;

use super::rungs;
use crate::engine::assessment::Assessment;
use crate::engine::move_values::Analysis;
use crate::engine::oracle::Lookup;
use crate::engine::search::{Search, SearchSettings, SolvedScores};
use crate::rules::{Move, MoveList, Outcome, Position, Side, Situation, Value};

/// `None` where the solution has no answer, and when there is no move.
pub(super) fn choose(lookup: &mut Lookup, situation: &Situation, moves: &[Move]) -> Option<Move> {
    let position = situation.position();
    if situation.has_history() {
        return under_ban(lookup, situation, moves);
    }
    let analysis = Analysis::exact(position, lookup)?.completed(position, lookup);
    let (best, mut as_good) = best_moves(&analysis, moves)?;
    if best.value == Value::Win(position.turn().other()) {
        // To the network one loss is as bad as another, but a fallible opponent has yet to win.
        let natural = rungs::natural_moves(position, &as_good);
        let as_good = if natural.is_empty() { as_good } else { natural };
        return Search::new(rungs::veteran(position.turn())).choose(situation, &as_good);
    }
    if best.plies.is_some() {
        return as_good.first().copied();
    }
    // The search leans to moves that come early. In sliding their order must stay random, or
    // play falls into cycles.
    if position.in_hand() > 0 && best.value == Value::Draw {
        as_good = fewest_answers_first(lookup, position, &as_good, best.value)?;
    }
    let solved = SolvedScores::new(situation, lookup).filter(|_| best.value == Value::Draw);
    let settings =
        if solved.is_some() { SearchSettings::PERFECT_UNDER_BAN } else { SearchSettings::PERFECT };
    Search::new(settings).with(solved).choose(situation, &as_good)
}

/// Plays out what is proved, and else searches the moves that are not proved to lose.
fn under_ban(lookup: &mut Lookup, situation: &Situation, moves: &[Move]) -> Option<Move> {
    lookup(situation.position())?;
    let analysis = Analysis::of(situation, 0, lookup);
    if analysis.position.win().is_some() {
        return analysis.moves.iter().map(|&(it, _)| it).find(|it| moves.contains(it));
    }
    let is_open =
        |it: &Move| analysis.moves.iter().any(|(own, after)| own == it && after.win().is_none());
    let mut open: MoveList = moves.iter().copied().filter(is_open).collect();
    if situation.turn() == Side::Goat {
        // The search leans to moves that come early. Standing as before uses up the tigers' moves.
        open.sort_by_cached_key(|&mv| {
            let goats = situation.position().play(mv).goats();
            Reverse(situation.banned().filter(|earlier| earlier.goats() == goats).count())
        });
    }
    let solved = SolvedScores::new(situation, lookup);
    Search::new(SearchSettings::PERFECT_UNDER_BAN).with(solved).choose(situation, &open)
}

/// The best outcome that any of `moves` reaches, and those that reach it, in their order.
pub(in crate::engine) fn best_moves(
    analysis: &Analysis,
    moves: &[Move],
) -> Option<(Outcome, MoveList)> {
    let &(_, best) = analysis.moves.iter().find(|(mv, _)| moves.contains(mv))?;
    let Assessment::Proven(outcome) = best else { return None };
    let as_good = moves.iter().copied().filter(|&mv| analysis.moves.contains(&(mv, best)));
    Some((outcome, as_good.collect()))
}

/// Sorts `moves` by the share of the opponent's answers that keep `value`. None may end the game.
pub(in crate::engine) fn fewest_answers_first(
    lookup: &mut Lookup,
    position: Position,
    moves: &[Move],
    value: Value,
) -> Option<MoveList> {
    let mut ranked = Vec::new();
    for &chosen in moves {
        let after = position.play(chosen);
        let (answers, mut holding) = (after.moves(), 0);
        for &answer in &answers {
            holding += usize::from(lookup(after.play(answer))?.value == value);
        }
        ranked.push((100 * holding / answers.len(), chosen));
    }
    ranked.sort_by_key(|&(percent, _)| percent);
    Some(ranked.into_iter().map(|(_, mv)| mv).collect())
}
