//! How far a learner has come, as the field `at` holds it: `fork`, or `fork.6.1f`.

use std::fmt;

use crate::study::course::Lesson;

#[derive(Clone, Copy)]
pub(in crate::web) struct CoursePlace {
    pub(in crate::web) lesson: Lesson,
    /// A bit for each board of that lesson that has been solved.
    boards: u64,
    /// A bit for each lesson of which every board has been solved.
    lessons: u64,
}

impl CoursePlace {
    /// The place of a learner who opens `lesson`.
    pub(in crate::web) fn opening(lesson: Lesson, before: Option<Self>) -> Self {
        let boards = before.filter(|it| it.lesson == lesson).map_or(0, |it| it.boards);
        Self { lesson, boards, lessons: before.map_or(0, |it| it.lessons) }
    }

    /// Boards count from 1, after the lesson's diagram.
    #[must_use]
    pub(in crate::web) fn solving(mut self, board: usize) -> Self {
        self.boards |= 1 << board;
        if (1..self.lesson.boards().len()).all(|board| self.boards >> board & 1 == 1) {
            self.lessons |= bit(self.lesson);
        }
        self
    }

    pub(in crate::web) fn has_done(self, lesson: Lesson) -> bool {
        self.lessons & bit(lesson) != 0
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let lesson = Lesson::named(parts.next()?)?;
        let mut bits = || u64::from_str_radix(parts.next().unwrap_or("0"), 16).ok();
        Some(Self { lesson, boards: bits()?, lessons: bits()? })
    }
}

fn bit(lesson: Lesson) -> u64 {
    1 << (lesson.number() - 1)
}

impl fmt::Display for CoursePlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.boards, self.lessons) {
            (0, 0) => out.write_str(self.lesson.name),
            (boards, lessons) => write!(out, "{}.{boards:x}.{lessons:x}", self.lesson.name),
        }
    }
}
