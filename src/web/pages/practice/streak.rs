//! `/streak`: puzzles that get harder, until the first miss.

use axum::response::Response;

use super::exercise::{self, ExerciseRequest};
use super::setting::{Action, Run, Setting};
use crate::study::puzzle::Exercise;
use crate::study::streak::Streak;
use crate::web::i18n::say;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, ParsedGame, Problem, RequestContext,
};
use crate::web::view::QueryFields;

pub(super) enum StreakRequest {
    New,
    Attempt(Streak, Exercise, Box<(ParsedGame, MoveInput)>),
}

impl FromFields for StreakRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let Some(seed) = fields.number("seed", 0..=u32::MAX)? else { return Ok(Self::New) };
        let solved = fields.number("solved", 0..=Streak::LENGTH - 1)?.unwrap_or(0);
        let streak = Streak { seed, solved };
        let Some(puzzle) = streak.puzzle() else { return Ok(Self::New) };
        Ok(Self::Attempt(streak, puzzle, Box::new(exercise::so_far(puzzle, fields)?)))
    }
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<StreakRequest>,
) -> Result<Response, Problem> {
    let StreakRequest::Attempt(Streak { seed, solved }, puzzle, so_far) = request else {
        return Ok(context.link("/streak").and("seed", fastrand::u32(..)).redirect());
    };
    let start = QueryFields::default().with("seed", seed);
    let again = || Action::new(say!("streak-again"), "/streak", QueryFields::default());
    let next = start.clone().with("solved", solved + 1);
    let is_last = solved + 1 == Streak::LENGTH;
    let run = Run {
        fields: start.clone().with("solved", solved),
        title: say!("streak-title"),
        introduction: vec![say!("streak-so-far", solved = solved)],
        milestone: say!("streak-score", solved = solved + 1, all = Streak::LENGTH),
        next: if is_last { again() } else { Action::new(say!("puzzle-next"), "/streak", next) },
        ending: (say!("streak-over", solved = solved), again()),
        shared: start,
    };
    let (setting, task, (parsed, input)) = (Setting::Run(&run), puzzle.task, *so_far);
    let request = ExerciseRequest { setting, task, parsed, input, wants_answer: false };
    exercise::show(context, request).await
}
