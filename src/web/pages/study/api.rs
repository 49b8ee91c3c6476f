//! The study pages as JSON.

use axum::response::Response;
use serde::Serialize;

use crate::engine::Engine;
use crate::notation::Keyword;
use crate::rules::Move;
use crate::study::coach::{Flaw, Judgement, Review};
use crate::web::i18n::Language;
use crate::web::json::analysis::{AnalysisJson, MoveJson};
use crate::web::pool::Priority;
use crate::web::request::{Parsed, ParsedGame, Problem, RequestContext};
use crate::web::view::{coaching, history_notice, render_json};

#[derive(Serialize)]
struct ReviewJson {
    exact: bool,
    moves: Vec<JudgementJson>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notices: Vec<String>,
}

#[derive(Serialize)]
struct JudgementJson {
    #[serde(flatten)]
    played: MoveJson,
    mark: Option<&'static str>,
    sacrifice: bool,
    reason: Option<String>,
    idea: Option<&'static str>,
    line: Vec<String>,
    better: Vec<String>,
}

impl JudgementJson {
    fn new(judgement: &Judgement, engine: &Engine) -> Self {
        let critique = judgement.flaw.and_then(|_| judgement.critique(engine));
        let reason = critique.as_ref().map(|it| it.reason);
        let better = judgement.better.iter().filter(|_| judgement.flaw.is_some());
        Self {
            played: MoveJson::from(&judgement.played),
            mark: judgement
                .flaw
                .map(|it| if it == Flaw::Mistake { "mistake" } else { "inaccuracy" }),
            sacrifice: judgement.is_sacrifice,
            reason: reason.map(|it| Language::ENGLISH.plain(&coaching::reason(it))),
            idea: reason.and_then(|it| it.idea()).map(Keyword::word),
            line: critique.iter().flat_map(|it| &it.line).map(Move::to_string).collect(),
            better: better.map(|it| it.legal.to_string()).collect(),
        }
    }
}

pub(super) async fn analysis(
    context: RequestContext,
    Parsed(parsed): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let position = parsed.game.position();
    let analyse = move |engine: &Engine| AnalysisJson::with_line(position, engine);
    render_json(&context.run_on_pool(Priority::Study, analyse).await?)
}

pub(super) async fn review(
    context: RequestContext,
    Parsed(parsed): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let review = move |engine: &Engine| {
        let review = Review::of(&parsed.game, engine);
        let notice = history_notice(&parsed.notices);
        ReviewJson {
            exact: review.is_exact(),
            moves: review.judgements.iter().map(|it| JudgementJson::new(it, engine)).collect(),
            notices: notice.iter().map(|it| Language::ENGLISH.plain(it)).collect(),
        }
    };
    render_json(&context.run_on_pool(Priority::Study, review).await?)
}
