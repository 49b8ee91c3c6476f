//! The report as JSON.

use axum::response::Response;
use serde_json::{Value, json};

use super::request::ReportRequest;
use crate::engine::Skill;
use crate::notation::Keyword;
use crate::study::report::{Phase, Report};
use crate::web::i18n::{Language, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Parsed, Problem, RequestContext};
use crate::web::view::render_json;

pub(in crate::web::pages::practice) async fn show(
    context: RequestContext,
    Parsed(ReportRequest { games, notices, .. }): Parsed<ReportRequest>,
) -> Result<Response, Problem> {
    if games.0.is_empty() {
        let cause = notices.into_iter().next().unwrap_or(say!("field-missing"));
        return Err(BadField::new("games", cause).into());
    }
    let report = context.run_on_pool(Priority::Study, |engine| Report::of(games, engine)).await?;
    let ideas = report
        .ideas()
        .into_iter()
        .map(|(idea, marks)| json!({"idea": idea.word(), "marks": marks}));
    let phases = Phase::WORDS.iter().map(|&(word, phase)| {
        let [marks, moves] = report.in_phase(phase);
        json!({"phase": word, "marks": marks, "moves": moves})
    });
    let each = report.games.iter().map(|(own, summary)| {
        json!({
            "side": own.side.map(|it| it.name()),
            "opponent": own.opponent().map(number),
            "result": own.outcome(),
            "marks": (!summary.is_left_out).then(|| summary.slips().count()),
            "moves": own.plies().count(),
        })
    });
    let [had, won] = report.conversion();
    render_json(&json!({
        "games": report.games.len(),
        "level": number(report.estimate.level),
        "range": report.estimate.range.map(|it| it.map(number)),
        "next": number(report.next_opponent()),
        "exact": !report.games.iter().any(|it| it.1.is_estimated),
        "ideas": Vec::from_iter(ideas),
        "phases": Vec::from_iter(phases),
        "wins": {"had": had, "won": won},
        "each": Vec::from_iter(each),
        "notices": Vec::from_iter(notices.iter().map(|it| Language::ENGLISH.plain(it))),
    }))
}

/// A whole skill is an integer, as in a snapshot.
fn number(skill: Skill) -> Value {
    skill.to_string().parse().unwrap_or_default()
}
