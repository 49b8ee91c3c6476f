//! Puzzles: a position and a goal, judged by a small exact search that needs no solution file.

#[cfg(any(test, feature = "workshop"))]
mod audit;
mod collection;
#[cfg(feature = "workshop")]
mod draw;
mod goal;
mod proof;
#[cfg(feature = "workshop")]
mod sparring;
#[cfg(test)]
mod tests;

#[cfg(feature = "workshop")]
pub(crate) use draw::draw;
pub(crate) use goal::{Feat, Goal, Grade};
use proof::Proof;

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
    /// that puts the feat out of reach, and against [`Goal::Hold`] the whole line to the feat.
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
        if matches!(goal.feat(), Feat::Capture { goats, .. } if goats > goats_left) {
            return Err(Unsound::Impossible);
        }
        let puzzle = Self { position, goal };
        let is_forced = puzzle.proof().forces(position, goal.feat().moves())?;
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
            Goal::Hold(feat) => Verdict::Wrong { refutation: proof.line(after, feat.moves())? },
            Goal::Force(_) if proof.is_done(after) => Verdict::Solved,
            Goal::Force(feat) => {
                // With no move left, a refutation should still show the defence to the next one.
                let reply = proof.best_defence(after, (feat.moves() - 1).max(1))?;
                let position = after.play(reply);
                if !is_right {
                    Verdict::Wrong { refutation: vec![reply] }
                } else if proof.is_done(position) {
                    Verdict::Solved
                } else {
                    let goal = Goal::Force(remaining(feat, played));
                    Verdict::Continue { reply, next: Self { position, goal } }
                }
            }
        })
    }

    /// The player's moves, with the best defence between them.
    pub(crate) fn answer(self) -> Result<Vec<Move>, Unsound> {
        match self.goal {
            Goal::Force(feat) => self.proof().line(self.position, feat.moves()),
            Goal::Hold(_) => Ok(self.right_moves()?.into_iter().take(1).collect()),
        }
    }

    fn right_moves(self) -> Result<Vec<Move>, Unsound> {
        let (mut proof, mut right) = (self.proof(), Vec::new());
        for legal in self.position.moves() {
            if self.is_right(&mut proof, legal)? {
                right.push(legal);
            }
        }
        Ok(right)
    }

    fn is_right(self, proof: &mut Proof, played: Move) -> Result<bool, Unsound> {
        let after = self.position.play(played);
        match self.goal {
            Goal::Force(feat) => proof.forces(after, feat.moves() - 1),
            Goal::Hold(feat) => Ok(!proof.forces(after, feat.moves())?),
        }
    }

    fn proof(self) -> Proof {
        Proof::new(self.position, self.goal.feat())
    }
}

fn remaining(feat: Feat, played: Move) -> Feat {
    let moves = feat.moves() - 1;
    match feat {
        Feat::Trap { .. } => Feat::Trap { moves },
        Feat::Capture { goats, .. } => {
            Feat::Capture { goats: goats - u8::from(played.captured().is_some()), moves }
        }
    }
}
