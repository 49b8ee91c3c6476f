//! Holds a puzzle against the solution, down every line that a player can take.

use super::{Goal, Puzzle, Unsound, Verdict};
use crate::rules::Value;
use crate::solution::{Damaged, Probe};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("some move cannot be judged")]
    Unsound,
    #[error("the first move is not unique")]
    NotOneFirstMove,
    #[error("a right move gives away value, or a wrong one holds")]
    Misjudged,
    #[error(transparent)]
    Damaged(#[from] Damaged),
}

impl From<Unsound> for Flaw {
    fn from(_: Unsound) -> Self {
        Self::Unsound
    }
}

pub(crate) fn audit(puzzle: Puzzle, probe: &mut Probe) -> Result<(), Flaw> {
    if puzzle.right_moves()?.len() != 1 {
        return Err(Flaw::NotOneFirstMove);
    }
    audit_every_move(puzzle, probe)
}

fn audit_every_move(puzzle: Puzzle, probe: &mut Probe) -> Result<(), Flaw> {
    Puzzle::new(puzzle.position, puzzle.goal)?.answer()?;
    for legal in puzzle.position.moves() {
        let verdict = puzzle.judge(legal)?;
        let is_right = !matches!(verdict, Verdict::Wrong { .. });
        if let Some(promised) = promised_value(puzzle.goal, is_right)
            && probe.outcome(puzzle.position.play(legal))?.value != promised
        {
            return Err(Flaw::Misjudged);
        }
        if let Verdict::Continue { next, .. } = verdict {
            audit_every_move(next, probe)?;
        }
    }
    Ok(())
}

fn promised_value(goal: Goal, is_right: bool) -> Option<Value> {
    match (goal, is_right) {
        (Goal::Force(objective), true) | (Goal::Hold(objective), false) => {
            Some(Value::Win(objective.side()))
        }
        (Goal::Hold(_), true) => Some(Value::Draw),
        // It may still win, only more slowly than was asked.
        (Goal::Force(_), false) => None,
    }
}
