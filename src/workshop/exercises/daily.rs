//! Draws puzzles of the day from games, with the solution as its guide.

use std::mem::discriminant;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::games::shuffled_game;
use crate::rules::{Position, Side, Value};
use crate::solution::{Probe, ReadError, Solution};
use crate::study::puzzle::audit::{self, AuditFailure};
use crate::study::puzzle::{Goal, Grade, Objective, Puzzle};

/// Two sides that each force or hold, in two phases and three grades.
const KINDS: usize = 2 * 2 * 2 * 3;
const LONGEST: u8 = 4;
/// With fewer moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;

/// So many puzzles of every kind, shuffled. The same seed gives the same list.
pub(crate) fn draw_daily(
    solution: &Solution,
    seed: u64,
    each: usize,
) -> Result<Vec<Puzzle>, ReadError> {
    let mut random = Rng::with_seed(seed);
    let mut drawn = Drawn { each, ..Drawn::default() };
    let mut probe = solution.probe();
    while drawn.puzzles.len() < KINDS * each {
        // One puzzle a game, since the positions of a game resemble each other.
        for position in shuffled_game(&mut random) {
            if let Some(puzzle) = drawn.wanted_puzzle(position, &mut probe)? {
                drawn.add(puzzle);
                break;
            }
        }
    }
    random.shuffle(&mut drawn.puzzles);
    Ok(drawn.puzzles)
}

#[derive(PartialEq, Eq, Hash)]
struct Kind {
    side: Side,
    goal: std::mem::Discriminant<Goal>,
    is_placement: bool,
    grade: Grade,
}

impl Kind {
    fn of(position: Position, goal: Goal) -> Self {
        let is_placement = position.in_hand() > 0;
        Self { side: position.turn(), goal: discriminant(&goal), is_placement, grade: goal.grade() }
    }
}

#[derive(Default)]
struct Drawn {
    each: usize,
    puzzles: Vec<Puzzle>,
    counts: FxHashMap<Kind, usize>,
    seen: FxHashSet<Position>,
}

impl Drawn {
    fn wants(&self, position: Position, goal: Goal) -> bool {
        self.counts.get(&Kind::of(position, goal)).is_none_or(|&count| count < self.each)
    }

    fn add(&mut self, puzzle: Puzzle) {
        *self.counts.entry(Kind::of(puzzle.position, puzzle.goal)).or_default() += 1;
        self.seen.insert(puzzle.position.canonical());
        self.puzzles.push(puzzle);
    }

    fn wanted_puzzle(
        &self,
        position: Position,
        probe: &mut Probe,
    ) -> Result<Option<Puzzle>, ReadError> {
        let choices = position.moves().len();
        if choices < FEWEST_CHOICES || self.seen.contains(&position.canonical()) {
            return Ok(None);
        }
        let side = position.turn();
        let forcing = self.up_to_last_wanted(position, objectives(side).map(Goal::Force));
        let holding = self.up_to_last_wanted(position, objectives(side.other()).map(Goal::Hold));
        // A short search is the quicker way to reject a position, but not a long one.
        let is_short = forcing.iter().chain(&holding).all(|goal| goal.grade() == Grade::Easy);
        if is_short
            && first_to_force(position, &forcing).or(first_to_hold(position, &holding)).is_none()
        {
            return Ok(None);
        }
        let found = match probe.outcome(position)?.value {
            Value::Win(Side::Goat) if side == Side::Goat => first_to_force(position, &forcing),
            // A capture matters only if most other moves would let the win slip.
            Value::Win(winner)
                if winner == side && audit::moves_keeping(position, probe)? <= choices / 2 =>
            {
                first_to_force(position, &forcing)
            }
            Value::Draw if audit::moves_keeping(position, probe)? == 1 => {
                first_to_hold(position, &holding)
            }
            _ => None,
        };
        let is_wanted = |it: &Puzzle| self.wants(position, it.goal) && !is_the_only_capture(*it);
        let Some(puzzle) = found.filter(is_wanted) else { return Ok(None) };
        match audit::daily(puzzle, probe) {
            Ok(()) => Ok(Some(puzzle)),
            Err(AuditFailure::Unreadable(error)) => Err(error),
            Err(_) => Ok(None),
        }
    }

    /// The shorter goals stay even where unwanted, so that none is passed off as a longer one.
    fn up_to_last_wanted(
        &self,
        position: Position,
        goals: impl Iterator<Item = Goal>,
    ) -> Vec<Goal> {
        let mut goals: Vec<_> = goals.collect();
        while goals.pop_if(|goal| !self.wants(position, *goal)).is_some() {}
        goals
    }
}

/// The shortest first, and of those the greatest.
fn objectives(side: Side) -> impl Iterator<Item = Objective> {
    (1..=LONGEST).flat_map(move |moves| match side {
        Side::Goat => vec![Objective::Trap { moves }],
        Side::Tiger => (1..=moves).rev().map(|goats| Objective::Capture { goats, moves }).collect(),
    })
}

fn puzzles(position: Position, goals: &[Goal]) -> impl Iterator<Item = Puzzle> {
    goals.iter().filter_map(move |&goal| Puzzle::new(position, goal).ok())
}

/// Taking what is simply there is no puzzle, though it may be the start of one.
fn first_to_force(position: Position, goals: &[Goal]) -> Option<Puzzle> {
    let mut for_free = 0;
    puzzles(position, goals).find(|puzzle| match puzzle.goal {
        Goal::Force(Objective::Capture { goats, moves }) if goats == moves => {
            for_free = goats;
            false
        }
        Goal::Force(Objective::Capture { goats, .. }) => goats > for_free,
        _ => true,
    })
}

fn first_to_hold(position: Position, goals: &[Goal]) -> Option<Puzzle> {
    puzzles(position, goals).find(|it| it.right_moves().is_ok_and(|right| right.len() == 1))
}

/// Anyone would play that without a thought.
fn is_the_only_capture(puzzle: Puzzle) -> bool {
    let mut captures = puzzle.position.moves();
    captures.retain(|mv| mv.captured().is_some());
    puzzle.right_moves().is_ok_and(|right| right[..] == captures[..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs the full solution"]
    fn a_seed_always_draws_the_same_puzzles() {
        let drawn = || draw_daily(crate::fixtures::solved_for_tests(), 7, 1).unwrap();
        let first = drawn();
        assert_eq!(first.len(), KINDS);
        assert_eq!(first, drawn());
    }
}
