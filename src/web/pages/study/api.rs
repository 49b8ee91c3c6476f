//! The study pages as JSON.

use axum::response::Response;

use crate::web::json::analysis::AnalysisJson;
use crate::web::pool::Priority;
use crate::web::request::{Parsed, ParsedGame, Problem, RequestContext};
use crate::web::view::render_json;

pub(super) async fn analysis(
    context: RequestContext,
    Parsed(parsed): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let position = parsed.game.position();
    let analysis =
        context.run_on_pool(Priority::Study, move |engine| engine.analyse(position)).await?;
    render_json(&AnalysisJson::from(&analysis))
}
