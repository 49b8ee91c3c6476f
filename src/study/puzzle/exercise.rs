//! What lessons, puzzles and drills have in common, and the line of text that holds one.

use std::fmt;
use std::str::FromStr;

use super::drill::Drill;
use super::goal::{Goal, UnreadableGoal};
use super::judge::Puzzle;
use crate::notation::Keyword;
use crate::rules::{Position, Rules, Setup, Side};

/// What the `goal` field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Puzzle(Goal),
    Drill(Drill),
}

/// A task for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    pub task: Task,
}

impl Exercise {
    /// Reads the first four words of a line: board, goats taken, turn and goal.
    pub fn read(line: &str) -> Option<Self> {
        let mut words = line.split(' ');
        let (board, taken) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let turn = Side::from_word(words.next()?)?;
        let position = Setup { board, taken, turn, rules: Rules::Five }.validate().ok()?;
        Some(Self { position, task: words.next()?.parse().ok()? })
    }

    /// `None` for a drill.
    pub fn puzzle(self) -> Option<Puzzle> {
        let Task::Puzzle(goal) = self.task else { return None };
        Some(Puzzle { position: self.position, goal })
    }
}

impl From<Puzzle> for Exercise {
    fn from(Puzzle { position, goal }: Puzzle) -> Self {
        Self { position, task: Task::Puzzle(goal) }
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { position, task } = self;
        write!(out, "{} {} {} {task}", position.board(), position.taken(), position.turn().word())
    }
}

impl fmt::Display for Task {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Puzzle(goal) => goal.fmt(out),
            Self::Drill(drill) => drill.fmt(out),
        }
    }
}

impl FromStr for Task {
    type Err = UnreadableGoal;

    fn from_str(text: &str) -> Result<Self, UnreadableGoal> {
        text.parse().map(Self::Puzzle).or_else(|_| text.parse().map(Self::Drill))
    }
}
