//! Where an exercise stands, which decides its URL and what comes after it.

use std::time::SystemTime;

use super::words;
use crate::game::{Game, Player};
use crate::notation::Keyword;
use crate::study::course::{Chapter, Lesson};
use crate::study::puzzle::{Drill, Exercise, Selection, Task, of_the_day};
use crate::study::tactics::Idea;
use crate::web::i18n::{Sentence, say};
use crate::web::view::{QueryFields, coaching, skill_name};

#[derive(Clone, Copy)]
pub(super) enum Setting<'a> {
    /// Board 0 is the diagram, so those to solve count from 1.
    Course {
        lesson: Lesson,
        board: usize,
    },
    Practice {
        theme: Option<Idea>,
    },
    Run(&'a Run),
}

/// A streak: exercises in a row, with no answers or skipping, until the first miss.
pub(super) struct Run {
    /// Which run it is, and how far it has come.
    pub(super) fields: QueryFields,
    pub(super) title: Sentence,
    pub(super) introduction: Vec<Sentence>,
    /// Said once this exercise is solved.
    pub(super) milestone: Sentence,
    pub(super) next: Action,
    /// The heading and the way on, after a miss.
    pub(super) ending: (Sentence, Action),
    /// The run from its start, for a friend.
    pub(super) shared: QueryFields,
}

/// A link that is drawn as a button.
#[derive(Clone)]
pub(super) struct Action {
    pub(super) label: Sentence,
    pub(super) route: &'static str,
    pub(super) fields: QueryFields,
}

impl Action {
    pub(super) fn new(label: Sentence, route: &'static str, fields: QueryFields) -> Self {
        Self { label, route, fields }
    }

    pub(super) fn to_lesson(label: Sentence, lesson: Lesson) -> Self {
        Self::new(label, "/learn", QueryFields::default().with("lesson", lesson.name))
    }

    /// To the next lesson, or to the course's ending.
    pub(super) fn after(lesson: Lesson) -> Self {
        match lesson.next() {
            Some(next) => Self::to_lesson(say!("course-next-lesson"), next),
            None => {
                Self::new(say!("course-finish"), "/learn", QueryFields::default().with("end", 1))
            }
        }
    }

    pub(super) fn to_contents() -> Self {
        Self::new(say!("course-contents"), "/learn", QueryFields::default())
    }

    pub(super) fn to_game(label: Sentence, chapter: &Chapter) -> Self {
        let (side, skill) = chapter.game;
        let fields = QueryFields::default().with("player", Player::One(side).word());
        Self::new(label, "/new", fields.with("skill", skill).with("coach", 1))
    }

    pub(super) fn to_theme(label: Sentence, theme: Idea) -> Self {
        Self::new(label, "/puzzle", QueryFields::default().with("theme", theme.word()))
    }
}

impl Setting<'_> {
    pub(super) fn route(self) -> &'static str {
        match self {
            Self::Course { .. } => "/learn",
            Self::Practice { .. } => "/puzzle",
            Self::Run(_) => "/streak",
        }
    }

    /// The exercise before any move.
    pub(super) fn fresh(self, exercise: Exercise) -> QueryFields {
        self.naming(QueryFields::setup(exercise.position.setup()), exercise.task)
    }

    /// A puzzle's `start` lets it begin again, should its link lose the moves.
    pub(super) fn under_way(self, game: &Game, task: Task) -> QueryFields {
        let has_start = matches!(self, Self::Practice { .. }) && !game.moves().is_empty();
        let fields = self.naming(QueryFields::setup(game.position().setup()), task);
        fields.with_if(has_start, "start", game.position_at(0).board()).with_history(game)
    }

    fn naming(self, fields: QueryFields, task: Task) -> QueryFields {
        match self {
            Self::Course { lesson, board } => {
                fields.with("lesson", lesson.name).with("board", board)
            }
            Self::Practice { theme: None } => fields.with("goal", task),
            Self::Practice { theme: Some(idea) } => {
                fields.with("goal", task).with("theme", idea.word())
            }
            Self::Run(run) => {
                run.fields.pairs().fold(fields.with("goal", task), |all, it| all.with(it.0, it.1))
            }
        }
    }

    /// What the page says before the first move.
    pub(super) fn introduction(self, exercise: Exercise) -> Vec<Sentence> {
        match (self, exercise.task) {
            (Self::Course { lesson, .. }, _) => vec![words::lesson(lesson, "-tip")],
            (Self::Run(run), _) => run.introduction.clone(),
            (_, Task::Drill(Drill::Draw { .. })) => vec![say!("drill-about")],
            (_, Task::Drill(_)) => vec![say!("drill-about"), say!("drill-about-par")],
            (_, Task::Puzzle(goal)) => {
                let today = (exercise == todays()).then(|| say!("puzzle-todays"));
                let grade = say!("puzzle-grade", grade = goal.grade().word());
                let theme = self.theme().into_iter().flat_map(|name| [say!("theme-is"), name]);
                today.into_iter().chain([grade]).chain(theme).collect()
            }
        }
    }

    pub(super) fn title(self) -> Sentence {
        match self {
            Self::Course { lesson, .. } => words::lesson(lesson, ""),
            Self::Practice { .. } => self.theme().unwrap_or(say!("nav-puzzles")),
            Self::Run(run) => run.title.clone(),
        }
    }

    fn theme(self) -> Option<Sentence> {
        let Self::Practice { theme } = self else { return None };
        theme.map(coaching::idea)
    }

    /// Where to go from `exercise`, the next step first.
    pub(super) fn onward(self, exercise: Exercise) -> Vec<Action> {
        let (lesson, board) = match self {
            Self::Course { lesson, board } => (lesson, board),
            Self::Run(run) => return vec![run.next.clone()],
            Self::Practice { theme } => {
                let (label, selection) = match (theme, exercise.task) {
                    (_, Task::Drill(_)) => (say!("drill-next"), Selection::Drills),
                    (Some(idea), _) => (
                        say!("puzzle-next"),
                        Selection::Theme(idea, Some(exercise.position.turn())),
                    ),
                    (None, Task::Puzzle(goal)) => {
                        (say!("puzzle-next"), Selection::Grade(goal.grade()))
                    }
                };
                let next = self.fresh(selection.after(exercise.position));
                return vec![Action::new(label, "/puzzle", next)];
            }
        };
        if let Some(&next) = lesson.boards().get(board + 1) {
            let fields = Self::Course { lesson, board: board + 1 }.fresh(next);
            return vec![Action::new(say!("course-next"), "/learn", fields)];
        }
        let game = lesson.ends().map(|chapter| Action::to_game(say!("course-play"), chapter));
        let practice = lesson.theme.map(|idea| Action::to_theme(say!("course-practise"), idea));
        [game, Some(Action::after(lesson)), practice].into_iter().flatten().collect()
    }

    /// The way past an exercise that is not solved. In the course it never starts a game.
    pub(super) fn skip(self, exercise: Exercise) -> Action {
        let next = self.onward(exercise).swap_remove(0);
        let Self::Course { lesson, board } = self else { return next };
        let is_last = board + 1 == lesson.boards().len();
        Action { label: say!("course-skip"), ..if is_last { Action::after(lesson) } else { next } }
    }

    /// What solving this exercise has finished.
    pub(super) fn milestone(self) -> Vec<Sentence> {
        let (lesson, board) = match self {
            Self::Course { lesson, board } => (lesson, board),
            Self::Practice { .. } => return Vec::new(),
            Self::Run(run) => return vec![run.milestone.clone()],
        };
        match lesson.ends() {
            _ if board + 1 < lesson.boards().len() => Vec::new(),
            None => vec![say!("course-lesson-done")],
            Some(chapter) => {
                let (side, skill) = chapter.game;
                vec![say!("course-chapter-done", side = side), skill_name(skill)]
            }
        }
    }
}

pub(super) fn todays() -> Exercise {
    const DAY: u64 = 24 * 60 * 60;
    of_the_day(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / DAY))
}
