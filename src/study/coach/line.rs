//! Lines of best play. Every move in them keeps the value.

use std::cmp::Reverse;

use super::chances::Chances;
use super::ranking::rank;
use super::standing::{Prospect, prospect};
use crate::engine::{Advisor, Assessment};
use crate::rules::{Move, Outcome, Position, Side};
use crate::study::tactics::features::{forces_capture, forces_trap};

/// The search for each move of a line, where there is no solution.
const NODES: u32 = 4_000;
/// Longer than any win, so only a line of estimates is ever cut off.
const MOST_PLIES: usize = 200;
/// After so many steps with no capture, a drawn line has shown all that it has.
const QUIET_PLIES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnd {
    Won(Side),
    /// Its last move brings back one of its positions.
    Repeats,
    GoesOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    pub moves: Vec<Move>,
    pub end: LineEnd,
}

impl BestLine {
    /// Plays `opening`, and goes on to the end of the game or to a repeat.
    pub(super) fn of(start: Position, opening: &[Move], advisor: &mut Advisor) -> Self {
        let (mut moves, mut earlier, mut position) = (Vec::<Move>::new(), Vec::new(), start);
        while moves.len() < MOST_PLIES && !earlier.contains(&position) {
            let steps = moves.iter().rev().take_while(|it| matches!(it, Move::Step { .. }));
            let own_last = (steps.count() >= QUIET_PLIES).then(|| moves[moves.len() - 2]);
            let closes = |legal: Move, prospect| {
                let goes_back = own_last.is_some_and(|it| {
                    it.from() == Some(legal.to()) && legal.from() == Some(it.to())
                });
                let repeats = own_last.is_some() && earlier.contains(&position.play(legal));
                i8::from(prospect == Prospect::Draw) * (2 * i8::from(repeats) + i8::from(goes_back))
            };
            let given = opening.get(moves.len()).copied();
            let Some(next) = given.or_else(|| best_move(position, advisor, closes)) else { break };
            moves.push(next);
            earlier.push(position);
            position = position.play(next);
        }
        let unfinished =
            if earlier.contains(&position) { LineEnd::Repeats } else { LineEnd::GoesOn };
        Self { moves, end: position.winner().map_or(unfinished, LineEnd::Won) }
    }
}

/// Up to `plies` moves in which each side goes straight for what it can force, as a coach would.
pub(super) fn direct_line(
    mut position: Position,
    plies: usize,
    advisor: &mut Advisor,
) -> Vec<Move> {
    let next = || {
        let sign = if position.turn() == Side::Goat { 1 } else { -1 };
        let chosen = best_move(position, advisor, |legal, _| sign * urgency(position, legal))?;
        position = position.play(chosen);
        Some(chosen)
    };
    std::iter::from_fn(next).take(plies).collect()
}

/// Above zero as the trap comes nearer, and below as a capture does.
fn urgency(position: Position, legal: Move) -> i8 {
    let after = position.play(legal);
    let trap = (0..=2).rev().take_while(|&moves| forces_trap(after, moves)).count() as i8;
    let capture = match legal.captured() {
        Some(_) => 3,
        None => (1..=2).rev().take_while(|&moves| forces_capture(after, moves)).count() as i8,
    };
    4 * trap - capture
}

/// Of the moves that keep the value and a win's length, the one that `liking` and then the chances
/// put first. `liking` is also told the mover's prospect.
fn best_move(
    position: Position,
    advisor: &mut Advisor,
    liking: impl Fn(Move, Prospect) -> i8,
) -> Option<Move> {
    let mover = position.turn();
    if let Some(outcome @ Outcome { plies: None, value }) = advisor.outcome(&position.into()) {
        // The first choice nearly always holds, which spares valuing the rest.
        let prospect = prospect(Assessment::Proven(outcome), mover);
        let mut moves = position.moves();
        moves.sort_by_cached_key(|&legal| {
            Reverse((liking(legal, prospect), Chances::of(position.play(legal)).thousandths(mover)))
        });
        let holds = |&legal: &Move| {
            advisor.outcome(&position.play(legal).into()).is_some_and(|it| it.value == value)
        };
        return moves.into_iter().find(holds);
    }
    let candidates = rank(position, advisor.assess(&position.into(), &position.moves(), NODES));
    let best = candidates.first()?;
    let as_good = candidates.iter().filter(|it| match best.after {
        Assessment::Proven(_) => it.after == best.after,
        Assessment::Estimate(_) => it.holds(best, mover),
    });
    Some(as_good.min_by_key(|it| Reverse(liking(it.legal, prospect(best.after, mover))))?.legal)
}
