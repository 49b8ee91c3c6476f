//! A puzzle, and which moves meet its goal. It needs no solution file.

use super::goal::{Goal, InvalidExercise, Objective};
use crate::rules::{Move, Position, Situation};
use crate::study::tactics::{GoalSearch, Proof};

/// A goal that the side to move can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub goal: Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ruling {
    Solved,
    /// Right so far. `next` is what remains after the best defence.
    Continue {
        reply: Move,
        next: Puzzle,
    },
    Wrong,
}

impl Puzzle {
    /// Takes any position and goal, and does a bounded amount of work to check them.
    pub fn new(position: Position, goal: Goal) -> Result<Self, InvalidExercise> {
        if goal.side().is_some_and(|side| side != position.turn()) {
            return Err(InvalidExercise::WrongSide);
        }
        if position.ending().is_some() {
            return Err(InvalidExercise::GameOver);
        }
        let puzzle = Self { position, goal };
        let goats_left = position.rules().captures_to_win() - position.taken();
        let can_be_met = match goal {
            Goal::Force(Objective::Capture { goats, .. })
            | Goal::Hold(Objective::Capture { goats, .. })
                if goats > goats_left =>
            {
                false
            }
            Goal::Force(aim) => puzzle.search(aim).forces(&position.into(), aim.moves())?,
            Goal::Hold(aim) => !puzzle.search(aim).forces(&position.into(), aim.moves())?,
            Goal::Follow(_) | Goal::Reach(_) => !puzzle.right_moves()?.is_empty(),
        };
        if can_be_met { Ok(puzzle) } else { Err(InvalidExercise::Impossible) }
    }

    /// Every move that meets the goal is right. `played` must be legal in the position.
    pub(super) fn judge(self, played: Move) -> Result<Ruling, InvalidExercise> {
        if self.right_among(&[played])?.is_empty() {
            return Ok(Ruling::Wrong);
        }
        let Goal::Force(aim) = self.goal else { return Ok(Ruling::Solved) };
        let (mut search, after) = (self.search(aim), self.after(played));
        if search.aim().is_met(&after) {
            return Ok(Ruling::Solved);
        }
        let reply =
            search.best_defence(&after, aim.moves() - 1)?.ok_or(InvalidExercise::GameOver)?;
        let next = Self {
            position: after.position().play(reply),
            goal: Goal::Force(remaining(aim, played)),
        };
        let is_done = search.aim().is_met(&next.position.into());
        Ok(if is_done { Ruling::Solved } else { Ruling::Continue { reply, next } })
    }

    /// The player's moves, with the best defence between them.
    pub fn answer(self) -> Result<Vec<Move>, InvalidExercise> {
        match self.goal {
            Goal::Force(aim) => {
                let line =
                    self.search(aim).line(&self.position.into(), aim.moves(), |_, _| true)?;
                line.ok_or(InvalidExercise::Impossible)
            }
            _ => Ok(self.right_moves()?.into_iter().take(1).collect()),
        }
    }

    pub fn right_moves(self) -> Result<Vec<Move>, InvalidExercise> {
        self.right_among(&self.position.moves())
    }

    pub fn right_among(self, moves: &[Move]) -> Result<Vec<Move>, InvalidExercise> {
        let mut right = moves.to_vec();
        match self.goal {
            Goal::Reach(point) => right.retain(|next| next.to() == point),
            Goal::Follow(rule) => {
                let best = rule.best_moves(self.position);
                right.retain(|next| best.contains(next));
            }
            Goal::Force(aim) | Goal::Hold(aim) => {
                let (mut search, wanted) = (self.search(aim), self.goal == Goal::Force(aim));
                let moves_left = aim.moves() - u8::from(wanted);
                right.clear();
                for &next in moves {
                    if search.forces(&self.after(next), moves_left)? == wanted {
                        right.push(next);
                    }
                }
            }
        }
        Ok(right)
    }

    pub(super) fn search(self, aim: Objective) -> GoalSearch {
        GoalSearch::new(aim.aim(self.position))
    }

    pub(super) fn after(self, played: Move) -> Situation {
        self.position.play(played).into()
    }

    /// That `aim` can be forced after `first`, where it can.
    pub fn proof(self, aim: Objective, first: Move) -> Option<Proof> {
        Proof::find(&mut self.search(aim), &self.position.into(), first, aim.moves(), |_, _| true)
    }
}

fn remaining(objective: Objective, played: Move) -> Objective {
    let moves = objective.moves() - 1;
    match objective {
        Objective::Trap { .. } => Objective::Trap { moves },
        Objective::Capture { goats, .. } => {
            Objective::Capture { goats: goats - u8::from(played.captured().is_some()), moves }
        }
    }
}
