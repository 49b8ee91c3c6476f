//! The course: chapters of lessons, each a diagram and a few puzzles. `docs/course.md` has the
//! figures behind it.

#[cfg(test)]
mod tests;

use crate::engine::Skill;
use crate::rules::Side;
use crate::study::puzzle::Exercise;
use crate::study::tactics::Idea;

/// A line for each board, with its lesson's name as the fifth word. The first of a lesson is its
/// diagram. The messages describe the chosen boards, so only the drawn ones can be redrawn.
const BOARDS: &str = concat!(include_str!("chosen.txt"), include_str!("drawn.txt"));

pub struct Chapter {
    /// In messages.
    pub name: &'static str,
    pub lessons: &'static [Lesson],
    /// The game that it prepares for: the learner's side, and the opponent.
    pub game: (Side, Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// In URLs, messages and the lists of boards.
    pub name: &'static str,
    /// The puzzles that practise it.
    pub theme: Option<Idea>,
}

const fn rule(name: &'static str) -> Lesson {
    Lesson { name, theme: None }
}

const fn on(theme: Idea, name: &'static str) -> Lesson {
    Lesson { name, theme: Some(theme) }
}

pub const CHAPTERS: [Chapter; 6] = [
    Chapter {
        name: "rules",
        lessons: &[rule("drop"), rule("step"), rule("jump"), rule("slide"), rule("win")],
        game: (Side::Tiger, Skill::Newcomer),
    },
    Chapter {
        name: "safety",
        lessons: &[
            on(Idea::LooseGoat, "safe-drop"),
            on(Idea::Threat, "back-up"),
            on(Idea::Threat, "threat"),
            on(Idea::Fork, "see-fork"),
            on(Idea::LooseGoat, "opening"),
        ],
        game: (Side::Goat, Skill::Learner),
    },
    Chapter {
        name: "hunting",
        lessons: &[on(Idea::Centre, "strong"), on(Idea::Fork, "fork"), on(Idea::Threat, "wall")],
        game: (Side::Tiger, Skill::Lookout),
    },
    Chapter {
        name: "trapping",
        lessons: &[
            on(Idea::LooseGoat, "herd"),
            on(Idea::SealedSpace, "spare"),
            on(Idea::Room, "cramp"),
            on(Idea::Trap, "trap"),
            on(Idea::Sacrifice, "sacrifice"),
        ],
        game: (Side::Goat, Skill::Regular),
    },
    Chapter {
        name: "winning",
        lessons: &[
            on(Idea::Pocket, "free"),
            on(Idea::SealedSpace, "door"),
            on(Idea::NoSafeMove, "squeeze"),
            on(Idea::Fork, "lead"),
        ],
        game: (Side::Tiger, Skill::Regular),
    },
    Chapter {
        name: "turning",
        lessons: &[
            on(Idea::LastHole, "gaps"),
            on(Idea::Centre, "centre"),
            on(Idea::LastHole, "fortress"),
            on(Idea::Sacrifice, "gambit"),
            on(Idea::LastHole, "watch"),
            on(Idea::NoSafeMove, "pin"),
        ],
        game: (Side::Goat, Skill::Planner),
    },
];

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().flat_map(|chapter| chapter.lessons).copied()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.name.eq_ignore_ascii_case(name))
    }

    /// The first lesson on `idea` in which the learner plays `side`, or else the first on it.
    pub fn about(idea: Idea, side: Side) -> Option<Self> {
        let lessons = Self::all().filter(|it| it.theme == Some(idea));
        lessons.min_by_key(|it| it.boards().iter().all(|board| board.position.turn() != side))
    }

    /// From 1, through the whole course.
    pub fn number(self) -> usize {
        Self::all().take_while(|&lesson| lesson != self).count() + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    /// The chapter of which this is the last lesson.
    pub fn ends(self) -> Option<&'static Chapter> {
        CHAPTERS.iter().find(|chapter| chapter.lessons.last() == Some(&self))
    }

    /// The diagram, and then the boards to solve.
    pub fn boards(self) -> Vec<Exercise> {
        let lines = BOARDS.lines().filter(|line| line.split(' ').nth(4) == Some(self.name));
        lines.filter_map(Exercise::read).collect()
    }
}
