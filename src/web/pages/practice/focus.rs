//! An idea to work on, with its lesson and its puzzles.

use super::setting::Action;
use super::words;
use crate::notation::Keyword;
use crate::rules::Side;
use crate::study::course::Lesson;
use crate::study::tactics::Idea;
use crate::web::i18n::{Sentence, say};
use crate::web::view::coaching;

pub(super) struct FocusView {
    pub(super) idea: Sentence,
    pub(super) tip: Sentence,
    pub(super) lesson: Option<(Action, Sentence)>,
    pub(super) puzzles: Action,
}

impl FocusView {
    pub(super) fn new((idea, side): (Idea, Side)) -> Self {
        let lesson = |it| (Action::to_lesson(say!("focus-lesson"), it), words::lesson(it, ""));
        let mut puzzles = Action::to_theme(say!("nav-puzzles"), idea);
        puzzles.fields = puzzles.fields.with("side", side.word());
        Self {
            idea: coaching::idea(idea),
            tip: coaching::look_for(idea, side),
            lesson: Lesson::about(idea, side).map(lesson),
            puzzles,
        }
    }
}
