//! The puzzles that come with the program, one a line: board, goats taken and goal.

use std::sync::LazyLock;

use super::{Goal, Grade, Puzzle};
use crate::rules::{Position, Rules, Setup};

/// The tests check that every line is read, and that each is a puzzle.
pub(super) const TEXT: &str = include_str!("collection.txt");

pub(super) static ALL: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| TEXT.lines().filter_map(read).collect());

fn read(line: &str) -> Option<Puzzle> {
    let mut words = line.split(' ');
    let (board, taken) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    let goal: Goal = words.next()?.parse().ok()?;
    let position = Setup { board, taken, turn: goal.side(), rules: Rules::Five }.validate().ok()?;
    Some(Puzzle { position, goal })
}

impl Puzzle {
    /// The list is shuffled, so the days vary in kind and grade.
    pub(crate) fn of_the_day(days_since_epoch: u64) -> Self {
        ALL[(days_since_epoch % ALL.len() as u64) as usize]
    }

    /// Any `number` gives a listed puzzle of this grade, and the next number the next one.
    pub(crate) fn pick(grade: Grade, number: u64) -> Self {
        let graded: Vec<_> = of_grade(grade).collect();
        graded[(number % graded.len() as u64) as usize]
    }

    /// The listed puzzle of this grade that follows the one that starts at `position`, so that
    /// going on visits them all. From any other position, one that depends on that position.
    pub(crate) fn after(position: Position, grade: Grade) -> Self {
        let listed = of_grade(grade).position(|puzzle| puzzle.position == position);
        Self::pick(grade, listed.map_or(position.goats().bits().into(), |place| place as u64 + 1))
    }

    #[cfg(feature = "workshop")]
    pub(crate) fn to_line(self) -> String {
        format!("{} {} {}", self.position.board(), self.position.taken(), self.goal)
    }
}

fn of_grade(grade: Grade) -> impl Iterator<Item = Puzzle> {
    ALL.iter().copied().filter(move |puzzle| puzzle.goal.grade() == grade)
}
