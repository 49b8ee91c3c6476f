//! Skill 4: of the moves that the solution says are best, the one that is hardest to meet.

use super::assessment::Assessment;
use super::search::Style;
use crate::rules::{Move, MoveList, Position};
use crate::solution::Outcome;

/// `outcomes` are those of the positions after `moves`.
pub(super) fn choose(position: Position, moves: &[Move], outcomes: &[Outcome]) -> Option<Move> {
    let merit = |outcome: Outcome| Assessment::Proven(outcome).merit(position.turn());
    let best = outcomes.iter().copied().max_by_key(|&outcome| merit(outcome))?;
    let as_good = moves.iter().zip(outcomes).filter(|&(_, &outcome)| outcome == best);
    let as_good: MoveList = as_good.map(|(&legal, _)| legal).collect();
    match best.plies {
        Some(_) => as_good.first().copied(),
        None => Style::PERFECT.choose(position, &as_good),
    }
}
