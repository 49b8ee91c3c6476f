//! `/retry`: the player's own marked moves as exercises, and then the score.

mod end;
mod progress;
mod task;

use axum::response::Response;

use crate::study::retry::tasks;
use crate::web::i18n::say;
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, ParsedGame, Problem, RequestContext,
};
use progress::Progress;
pub(super) use progress::task_list;
use task::TaskRequest;

pub(super) enum RetryRequest {
    Start(ParsedGame),
    Task(Progress, TaskRequest),
    End(Progress),
}

impl FromFields for RetryRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        if !fields.has("tasks") && !fields.has("game") {
            return fields.game().map(Self::Start);
        }
        let progress = Progress::from_fields(fields)?;
        Ok(match progress.current() {
            Some(_) => Self::Task(progress, TaskRequest::from_fields(fields)?),
            None => Self::End(progress),
        })
    }
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<RetryRequest>,
) -> Result<Response, Problem> {
    match request {
        RetryRequest::Start(parsed) if parsed.is_history_dropped() => {
            Err(BadField::new("history", say!("retry-cut")).into())
        }
        RetryRequest::Start(parsed) => {
            // A finished game needs no way back: the score leads on from it.
            let context =
                if parsed.game.end().is_none() { context.studying(&parsed) } else { context };
            let game = parsed.game;
            let start = context.run_on_pool(Priority::Study, move |engine| {
                Progress::start(&tasks(&game, engine), game)
            });
            Ok(context.link("/retry").to(&start.await?.fields()).redirect())
        }
        RetryRequest::Task(progress, request) => task::show(context, progress, request).await,
        RetryRequest::End(progress) => end::show(context, progress).await,
    }
}
