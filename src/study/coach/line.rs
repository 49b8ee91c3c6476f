//! Lines of best play. Every move in them is allowed, and keeps the value.

use std::cmp::Reverse;

use super::critique::is_suspect;
use super::judgement::Judgement;
use super::ranking::{Candidate, rank};
use super::reason::Reason;
use super::standing::{Prospect, leader, prospect};
use crate::engine::{Advisor, Assessment, Engine};
use crate::rules::{Move, Outcome, Position, Side, Situation};
use crate::study::tactics::features::positions_along;
use crate::study::tactics::{Claim, GoalSearch};

/// The search for each move of a line, where there is no solution.
const NODES: u32 = 4_000;
/// The same for an answer by itself, of which a review may want hundreds.
const ANSWER_NODES: u32 = 500;
/// Longer than any win, so only a line of estimates is ever cut off.
const MOST_PLIES: usize = 200;
/// After so many steps with no capture, a drawn line has shown all that it has.
const QUIET_PLIES: usize = 6;
/// Advice shows a move and its answer. What follows would need reasons of its own.
const ADVICE_PLIES: usize = 2;
const DEEP_PLIES: usize = 40;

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
    pub(super) fn of(start: &Situation, opening: &[Move], advisor: &mut Advisor) -> Self {
        Self::until(start, opening, advisor, |plies, _| plies == MOST_PLIES)
    }

    fn until(
        start: &Situation,
        opening: &[Move],
        advisor: &mut Advisor,
        is_enough: impl Fn(usize, Position) -> bool,
    ) -> Self {
        let (mut moves, mut earlier, mut situation) =
            (Vec::<Move>::new(), Vec::new(), start.clone());
        while !earlier.contains(&situation.position())
            && !is_enough(moves.len(), situation.position())
        {
            let position = situation.position();
            let steps = moves.iter().rev().take_while(|it| matches!(it, Move::Step { .. }));
            let own_last = (steps.count() >= QUIET_PLIES).then(|| moves[moves.len() - 2]);
            let closes = |next: Move| {
                own_last.map(|last| {
                    let goes_back =
                        last.from() == Some(next.to()) && next.from() == Some(last.to());
                    (earlier.contains(&position.play(next)), goes_back)
                })
            };
            let given = opening.get(moves.len()).copied();
            let Some(next) = given.or_else(|| best_move(&situation, advisor, closes)) else {
                break;
            };
            moves.push(next);
            earlier.push(position);
            situation = situation.play(next);
        }
        let repeats = earlier.contains(&situation.position());
        let unfinished = if repeats { LineEnd::Repeats } else { LineEnd::GoesOn };
        Self { moves, end: situation.winner().map_or(unfinished, LineEnd::Won) }
    }
}

/// The first in the coach's order. In a draw, the one that `closes` likes best of those that the
/// coach would not mark.
fn best_move<T: Ord>(
    situation: &Situation,
    advisor: &mut Advisor,
    closes: impl Fn(Move) -> T,
) -> Option<Move> {
    let (position, mover) = (situation.position(), situation.turn());
    let candidates = match advisor.outcome(situation) {
        // The first choices nearly always hold, which spares valuing the rest.
        Some(outcome @ Outcome { plies: None, value }) if position.in_hand() > 0 => {
            let hopeful = situation.moves().into_iter().map(|it| (it, Assessment::Proven(outcome)));
            let holds = |it: &Candidate| {
                advisor.outcome(&situation.play(it.made)).is_some_and(|it| it.value == value)
            };
            return rank(position, hopeful.collect()).into_iter().find(holds).map(|it| it.made);
        }
        _ => rank(position, advisor.assess(situation, &situation.moves(), NODES)),
    };
    let is_drawn = prospect(candidates.first()?.after, mover) == Prospect::Draw;
    let choices = (0..if is_drawn { candidates.len() } else { 1 })
        .filter(|&place| !is_suspect(&candidates, place, mover));
    choices.map(|place| candidates[place].made).min_by_key(|&it| Reverse(closes(it)))
}

/// What a mark shows on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations {
    /// Each begins with its move.
    pub played: Vec<Move>,
    pub better: Vec<Move>,
    /// Whether it is the better line that ends on the board which makes the point.
    pub better_tells: bool,
}

impl Variations {
    /// The move played and its best answer, or the proof's line. Empty with no mark.
    pub fn played(judgement: &Judgement, engine: &Engine) -> Vec<Move> {
        match judgement.reason() {
            None => Vec::new(),
            Some(Reason::Proof(proof)) if !proof.is_movers() => proof.line.clone(),
            _ => {
                let after = judgement.situation.play(judgement.played.made);
                let answers = engine.consult(|it| it.assess(&after, &after.moves(), ANSWER_NODES));
                let answer = rank(after.position(), answers).first().map(|it| it.made);
                [judgement.played.made].into_iter().chain(answer).collect()
            }
        }
    }

    /// `None` for a move with no mark.
    pub fn of(judgement: &Judgement, engine: &Engine) -> Option<Self> {
        let critique = judgement.critique.as_ref()?;
        let (start, better) = (&judgement.situation, critique.better[0].made);
        let better_tells = match &critique.reason {
            Reason::Proof(proof) => proof.is_movers(),
            Reason::Rule(_) => true,
            Reason::Deep => leader(judgement.played.after).is_none(),
        };
        let played = judgement.played.made;
        let (telling, other) = if better_tells { (better, played) } else { (played, better) };
        let [telling, other] = engine.consult(|advisor| {
            let mut follow = |first, most| {
                BestLine::until(start, &[first], advisor, |plies, _| plies == most).moves
            };
            match &critique.reason {
                Reason::Proof(proof) => {
                    let other = follow(other, proof.line.len().max(2));
                    [proof.line.clone(), while_denied(proof.claim, start, other)]
                }
                Reason::Rule(_) => [telling, other].map(|first| follow(first, ADVICE_PLIES)),
                Reason::Deep => {
                    let other = follow(other, DEEP_PLIES);
                    let winner = if better_tells { start.turn() } else { start.turn().other() };
                    let reached = positions_along(start.position(), &other).into_iter();
                    let most = reached.map(|it| progress(it, winner)).max();
                    // A line of exact moves is cheap, and is sure to get there.
                    let longest = if judgement.is_exact() { MOST_PLIES } else { DEEP_PLIES };
                    let shows = |plies, position| {
                        plies == longest || (plies > 1 && Some(progress(position, winner)) > most)
                    };
                    [BestLine::until(start, &[telling], advisor, shows).moves, other]
                }
            }
        });
        let (better, played) = if better_tells { (telling, other) } else { (other, telling) };
        Some(Self { played, better, better_tells })
    }

    /// The side that the telling line favours, and what it has to show at the end, if that is more
    /// than in the other line.
    pub fn gainer(&self, judgement: &Judgement) -> Option<(Side, u8)> {
        let (start, mover) = (judgement.position(), judgement.mover());
        let end = |line: &[Move]| line.iter().fold(start, |at, &next| at.play(next));
        let (side, telling, other) = match self.better_tells {
            true => (mover, end(&self.better), end(&self.played)),
            false => (mover.other(), end(&self.played), end(&self.better)),
        };
        (progress(telling, side) > progress(other, side)).then(|| (side, progress(telling, side)))
    }

    /// The place in the goats' better line of a step that they then take back for good, and the
    /// goats lost on the way.
    pub fn shuffle(&self, start: Position) -> Option<(usize, u8)> {
        let (positions, since) =
            (positions_along(start, &self.better), self.better.len().checked_sub(4)?);
        let settles = start.turn() == Side::Goat && positions.last() == positions.get(since);
        settles.then(|| (since.next_multiple_of(2), positions[since].taken() - start.taken()))
    }
}

/// Cuts `line`, after whose first move the claim fails, where the defender would allow it after all.
/// Best play may do that by choice, and would seem to refute the reason.
fn while_denied(claim: Claim, start: &Situation, mut line: Vec<Move>) -> Vec<Move> {
    let mut search = GoalSearch::new(claim.aim);
    let (mut situation, mut left) = (start.play(line[0]), claim.within + 1);
    let denied = line[1..].iter().take_while(|&&next| {
        left -= u8::from(situation.turn() == claim.aim.side());
        situation.push(next);
        search.forces(&situation, left) == Ok(false)
    });
    let plies = 1 + denied.count();
    line.truncate(plies);
    line
}

/// A deep difference shows where the winner has more of this than the other line ever gives.
fn progress(position: Position, winner: Side) -> u8 {
    if winner == Side::Tiger { position.taken() } else { position.trapped_tigers().len() }
}
