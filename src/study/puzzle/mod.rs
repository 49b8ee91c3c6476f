//! Puzzles: a position and a goal, judged by a small exact search that needs no solution file.

mod attempt;
#[cfg(any(test, feature = "workshop"))]
pub(crate) mod audit;
mod collection;
mod goal;
pub(crate) mod goal_search;
#[cfg(test)]
mod tests;

pub(crate) use attempt::{Attempt, Progress};
pub(crate) use goal::{Goal, Grade, Objective};
use goal_search::GoalSearch;

use crate::rules::{Move, Position};

/// A goal that the side to move can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    position: Position,
    goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Solved,
    /// Right so far. `next` is what remains after the best defence.
    Continue {
        reply: Move,
        next: Puzzle,
    },
    /// The other side moves first in the refutation. Against [`Goal::Force`] it is the one reply
    /// that puts the objective out of reach, and against [`Goal::Hold`] the whole line to the objective.
    Wrong {
        refutation: Vec<Move>,
    },
}

/// Why a position and a goal make no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsound {
    /// The goal is for the side that is not to move.
    WrongSide,
    GameOver,
    /// No move meets the goal, or it asks for more goats than would end the game.
    Impossible,
    /// The proof takes more work than one request is allowed.
    TooDeep,
}

impl Puzzle {
    /// Takes any position and goal, and does a bounded amount of work to check them.
    pub(crate) fn new(position: Position, goal: Goal) -> Result<Self, Unsound> {
        if position.turn() != goal.side() {
            return Err(Unsound::WrongSide);
        }
        if position.ending().is_some() {
            return Err(Unsound::GameOver);
        }
        let goats_left = position.rules().captures_to_win() - position.taken();
        if matches!(goal.objective(), Objective::Capture { goats, .. } if goats > goats_left) {
            return Err(Unsound::Impossible);
        }
        let puzzle = Self { position, goal };
        let is_forced = puzzle.proof().forces(position, goal.objective().moves())?;
        let can_be_met = is_forced == matches!(goal, Goal::Force(_));
        if can_be_met { Ok(puzzle) } else { Err(Unsound::Impossible) }
    }

    pub(crate) fn position(self) -> Position {
        self.position
    }

    pub(crate) fn goal(self) -> Goal {
        self.goal
    }

    /// Every move that meets the goal is right. `played` must be legal in the position.
    pub(crate) fn judge(self, played: Move) -> Result<Verdict, Unsound> {
        let (mut proof, after) = (self.proof(), self.position.play(played));
        let is_right = self.is_right(&mut proof, played)?;
        Ok(match self.goal {
            Goal::Hold(_) if is_right => Verdict::Solved,
            Goal::Hold(objective) => {
                Verdict::Wrong { refutation: proof.line(after, objective.moves())? }
            }
            Goal::Force(_) if proof.is_done(after) => Verdict::Solved,
            Goal::Force(objective) => {
                // With no move left, a refutation should still show the defence to the next one.
                let reply = proof.best_defence(after, (objective.moves() - 1).max(1))?;
                let position = after.play(reply);
                if !is_right {
                    Verdict::Wrong { refutation: vec![reply] }
                } else if proof.is_done(position) {
                    Verdict::Solved
                } else {
                    let goal = Goal::Force(remaining(objective, played));
                    Verdict::Continue { reply, next: Self { position, goal } }
                }
            }
        })
    }

    /// The player's moves, with the best defence between them.
    pub(crate) fn answer(self) -> Result<Vec<Move>, Unsound> {
        match self.goal {
            Goal::Force(objective) => self.proof().line(self.position, objective.moves()),
            Goal::Hold(_) => Ok(self.right_moves()?.into_iter().take(1).collect()),
        }
    }

    pub(crate) fn right_moves(self) -> Result<Vec<Move>, Unsound> {
        let (mut proof, mut right) = (self.proof(), Vec::new());
        for legal in self.position.moves() {
            if self.is_right(&mut proof, legal)? {
                right.push(legal);
            }
        }
        Ok(right)
    }

    fn is_right(self, proof: &mut GoalSearch, played: Move) -> Result<bool, Unsound> {
        let after = self.position.play(played);
        match self.goal {
            Goal::Force(objective) => proof.forces(after, objective.moves() - 1),
            Goal::Hold(objective) => Ok(!proof.forces(after, objective.moves())?),
        }
    }

    fn proof(self) -> GoalSearch {
        GoalSearch::new(self.position, self.goal.objective())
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
