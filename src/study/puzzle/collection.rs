//! The puzzles and drills that come with the program. The tests check every line of them.

use std::sync::LazyLock;

use super::exercise::Exercise;
use super::goal::Grade;
use crate::notation::Keyword;
use crate::rules::{Board, Position, Side};
use crate::study::tactics::Idea;

/// Shuffled, so that the days vary in kind and grade.
pub(super) const DAILY: &str = include_str!("collection.txt");
/// Easy puzzles on each theme, for after a lesson or a mistake.
pub(super) const THEMED: &str = include_str!("themed.txt");
pub(super) const DRILLS: &str = include_str!("drills.txt");

/// Each exercise with its theme, which is the fifth word of its line.
pub(super) type Listing = Vec<(Exercise, Option<Idea>)>;

static DAILY_LIST: LazyLock<Listing> = LazyLock::new(|| read(DAILY));
static THEMED_LIST: LazyLock<Listing> = LazyLock::new(|| read(THEMED));

pub(super) fn read(text: &str) -> Listing {
    let theme = |line: &str| Idea::from_word(line.split(' ').nth(4)?);
    text.lines().filter_map(|line| Some((Exercise::read(line)?, theme(line)))).collect()
}

pub fn of_the_day(days_since_epoch: u64) -> Exercise {
    DAILY_LIST[(days_since_epoch % DAILY_LIST.len() as u64) as usize].0
}

pub fn daily() -> impl Iterator<Item = Exercise> {
    DAILY_LIST.iter().map(|it| it.0)
}

#[cfg(feature = "workshop")]
pub fn themed() -> impl Iterator<Item = Exercise> {
    THEMED_LIST.iter().map(|it| it.0)
}

/// The listed exercise that starts on `board`.
pub fn listed_on(board: Board) -> Option<Exercise> {
    let puzzles = DAILY_LIST.iter().chain(&*THEMED_LIST).map(|it| it.0);
    puzzles.chain(drills()).find(|it| it.position.board() == board)
}

/// Shortest first.
pub fn drills() -> Vec<Exercise> {
    DRILLS.lines().filter_map(Exercise::read).collect()
}

/// A run of listed exercises that a player goes through. None is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Grade(Grade),
    /// Easiest first. They are all for the side, if one is named and has any.
    Theme(Idea, Option<Side>),
    Drills,
}

impl Selection {
    pub(super) fn exercises(self) -> Vec<Exercise> {
        let grade = |exercise: &Exercise| exercise.puzzle().map(|puzzle| puzzle.goal.grade());
        match self {
            Self::Grade(wanted) => {
                DAILY_LIST.iter().map(|it| it.0).filter(|it| grade(it) == Some(wanted)).collect()
            }
            // One side's trap is the other's pocket.
            Self::Theme(Idea::Trap, side @ Some(Side::Tiger)) => {
                Self::Theme(Idea::Pocket, side).exercises()
            }
            Self::Theme(Idea::Pocket, side @ Some(Side::Goat)) => {
                Self::Theme(Idea::Trap, side).exercises()
            }
            Self::Theme(idea, side) => {
                let themed = THEMED_LIST.iter().chain(&*DAILY_LIST).filter(|it| it.1 == Some(idea));
                let mut exercises: Vec<_> = themed.map(|it| it.0).collect();
                let is_for_side = |it: &Exercise| Some(it.position.turn()) == side;
                if exercises.iter().any(is_for_side) {
                    exercises.retain(is_for_side);
                }
                exercises.sort_by_key(lookahead);
                exercises
            }
            Self::Drills => drills(),
        }
    }

    /// Any `number` gives one of the easiest.
    pub fn first(self, number: u64) -> Exercise {
        let mut exercises = self.exercises();
        let least = exercises.iter().map(lookahead).min();
        exercises.retain(|it| Some(lookahead(it)) == least);
        pick(&exercises, number)
    }

    /// The exercise that follows the one that starts at `position`, so that going on visits them
    /// all. From any other position, one that depends on that position.
    pub fn after(self, position: Position) -> Exercise {
        let exercises = self.exercises();
        let listed = exercises.iter().position(|it| it.position == position);
        pick(&exercises, listed.map_or(position.goats().bits().into(), |place| place as u64 + 1))
    }
}

fn lookahead(exercise: &Exercise) -> Option<u8> {
    exercise.puzzle().map(|puzzle| puzzle.goal.lookahead())
}

fn pick(exercises: &[Exercise], number: u64) -> Exercise {
    exercises[(number % exercises.len() as u64) as usize]
}
