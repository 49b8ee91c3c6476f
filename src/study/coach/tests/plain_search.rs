//! The claims' definitions, searched with no pruning, order or memory, and none of the coach's code.

use std::collections::BTreeSet;

use crate::rules::{Move, Point, PointSet, Position, Side, Situation};
use crate::study::tactics::Aim;

pub(super) fn forces(situation: &Situation, aim: Aim, moves: u8) -> bool {
    search(situation, aim, moves, situation.position().taken())
}

fn search(situation: &Situation, aim: Aim, moves: u8, taken: u8) -> bool {
    let (position, next) = (situation.position(), situation.moves());
    let is_quiet = position.turn() == Side::Tiger && !position.moves().iter().any(is_jump);
    let is_whole = is_quiet && position.taken() == taken;
    let stuck =
        position.tigers().filter(|&it| position.moves().iter().all(|m| m.from() != Some(it)));
    let (side, is_met) = match aim {
        Aim::Take(goats) => {
            (Side::Tiger, position.taken() >= goats || situation.winner() == Some(Side::Tiger))
        }
        Aim::Win => (Side::Goat, situation.winner() == Some(Side::Goat)),
        Aim::Trap(tigers) => (Side::Goat, is_whole && stuck.count() >= tigers.into()),
        Aim::Seal(points) => (Side::Goat, is_whole && unreachable(position) >= points.into()),
        Aim::Fortress => (Side::Goat, aim.is_met(situation)),
    };
    let mut later = next.iter().map(|&it| situation.play(it));
    is_met
        || (moves > 0
            && !next.is_empty()
            && match position.turn() == side {
                true => later.any(|it| search(&it, aim, moves - 1, taken)),
                false => later.all(|it| search(&it, aim, moves, taken)),
            })
}

fn is_jump(made: &Move) -> bool {
    made.captured().is_some()
}

fn unreachable(position: Position) -> usize {
    let (mut seen, mut open) = (BTreeSet::<Point>::new(), Vec::from_iter(position.tigers()));
    while let Some(from) = open.pop() {
        let jumps = from.landings().filter(|&to| position.goats().contains(from.halfway_to(to)));
        let ends = from.neighbours().chain(jumps).filter(|&to| position.vacant().contains(to));
        open.extend(ends.filter(|&to| seen.insert(to)));
    }
    usize::from(position.vacant().len()) - seen.len()
}

/// Whether the goats can play `step` and back for ever, whatever the tigers do, and lose none.
pub(super) fn holds_for_ever(start: Position, step: Move) -> bool {
    let path = PointSet::from_iter(step.from()) | PointSet::of(step.to());
    let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
    while let Some(position) = open.pop() {
        for answer in position.moves() {
            let after = position.play(answer);
            let is_shuffle =
                |it: &Move| path.contains(it.to()) && it.from().is_some_and(|it| path.contains(it));
            let Some(shuffle) =
                after.moves().into_iter().find(is_shuffle).filter(|_| !is_jump(&answer))
            else {
                return false;
            };
            open.extend(Some(after.play(shuffle)).filter(|&it| seen.insert(it)));
        }
    }
    true
}
