//! `/puzzle`: a puzzle or a drill, named by its position and goal or picked from a list.

use axum::response::Response;

use super::exercise::{self, ExerciseRequest};
use super::setting::{Setting, todays};
use crate::game::Snapshot;
use crate::study::puzzle::{Exercise, Selection, listed_on};
use crate::web::i18n::say;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, Problem, RequestContext, required,
};

pub(super) enum PuzzleRequest {
    Listed(Setting<'static>, Exercise),
    Attempt(Box<ExerciseRequest<'static>>),
}

impl FromFields for PuzzleRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let theme = fields.keyword("theme")?;
        let setting = Setting::Practice { theme };
        if !fields.mentions_position() && !fields.has("goal") {
            let side = fields.keyword("side")?;
            let selection = theme
                .map(|idea| Selection::Theme(idea, side))
                .or(fields.keyword("grade")?.map(Selection::Grade));
            let exercise = selection.map_or_else(todays, |it| it.first(fastrand::u64(..)));
            return Ok(Self::Listed(setting, exercise));
        }
        let (mut parsed, mut input) = (fields.game()?, fields.move_input()?);
        let task = fields
            .read("goal", |text| text.parse().map_err(|_| say!("goal-unreadable", text = text)))?;
        let task = required("goal", task)?;
        // The goal counts from the first move, so without the moves it must begin again.
        if parsed.is_history_dropped() {
            let start = fields.text("start")?.and_then(|text| listed_on(text.parse().ok()?));
            let start = start.ok_or_else(|| BadField::new("history", say!("puzzle-cut")))?;
            (parsed.game, input) = (Snapshot::of(start.position).into(), MoveInput::default());
        }
        let wants_answer = fields.is_on("answer");
        Ok(Self::Attempt(Box::new(ExerciseRequest { setting, task, parsed, input, wants_answer })))
    }
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<PuzzleRequest>,
) -> Result<Response, Problem> {
    match request {
        PuzzleRequest::Listed(setting, exercise) => {
            Ok(context.link("/puzzle").to(&setting.fresh(exercise)).redirect())
        }
        PuzzleRequest::Attempt(request) => exercise::show(context, *request).await,
    }
}
