//! `/report`: what a player's games show, taken together. Its URL holds them all.

mod api;
mod chart;
mod page;
mod question;
mod request;

use axum::response::Response;

use crate::study::report::Report;
use crate::web::pool::Priority;
use crate::web::request::{Parsed, Problem, RequestContext};
use crate::web::view::QueryFields;
pub(super) use api::show as json;
use request::ReportRequest;

pub(super) async fn show(
    context: RequestContext,
    Parsed(ReportRequest { games, is_changed, open, notices }): Parsed<ReportRequest>,
) -> Result<Response, Problem> {
    let context = context.reporting(&games);
    if let Some(place) = open {
        return Ok(context.link("/review").to(&QueryFields::game(&games.0[place].game)).redirect());
    }
    if is_changed {
        return Ok(context.link("/report").redirect());
    }
    if games.0.is_empty() || games.0.iter().any(|it| it.side.is_none()) {
        return question::show(&context, &games, notices);
    }
    let report = context.run_on_pool(Priority::Study, |engine| Report::of(games, engine)).await?;
    page::show(&context, &report, notices)
}
