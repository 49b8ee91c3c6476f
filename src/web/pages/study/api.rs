//! The study pages as JSON.

use axum::response::Response;
use serde::Serialize;

use crate::engine::{Engine, Skill};
use crate::notation::Keyword;
use crate::rules::{Move, Round};
use crate::study::coach::{Flaw, Judgement, Reason, Review, Variations};
use crate::study::tactics::Claim;
use crate::web::i18n::Language;
use crate::web::json::analysis::{AnalysisJson, MoveJson};
use crate::web::pool::Priority;
use crate::web::request::{Parsed, ParsedGame, Problem, RequestContext};
use crate::web::view::{coaching, history_notice, render_json};

/// Only among so many of the weightiest marks is a deep one followed to where it shows.
const MOST_DEEP_LINES: usize = 5;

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
    basis: Option<&'static str>,
    claim: Option<ClaimJson>,
    level: Option<serde_json::Number>,
    line: Vec<String>,
    better: Vec<String>,
}

#[derive(Serialize)]
struct ClaimJson {
    goal: &'static str,
    count: u8,
    within: u8,
}

impl JudgementJson {
    fn new(judgement: &Judgement, round: Round, level: Option<Skill>, line: &[Move]) -> Self {
        let critique = judgement.critique.as_ref();
        let reason = judgement.reason();
        let (basis, claim) = match reason {
            Some(Reason::Proof(proof)) => (Some("proof"), Some(proof.claim)),
            Some(Reason::Rule(_)) => (Some("rule"), None),
            other => (other.map(|_| "deep"), None),
        };
        let words =
            [coaching::reason(judgement, round, true), coaching::better(judgement, round, false)];
        let words = Vec::from_iter(words.iter().flatten().map(|it| Language::ENGLISH.plain(it)));
        Self {
            played: MoveJson::from(&judgement.played),
            mark: judgement
                .flaw()
                .map(|it| if it == Flaw::Mistake { "mistake" } else { "inaccuracy" }),
            sacrifice: judgement.is_sacrifice(),
            reason: reason.map(|_| words.join(" ")),
            idea: reason.and_then(Reason::idea).map(Keyword::word),
            basis,
            claim: claim.map(|Claim { aim, within }| ClaimJson {
                goal: aim.word(),
                count: aim.count(),
                within,
            }),
            level: level.and_then(|it| it.to_string().parse().ok()),
            line: line.iter().skip(1).map(Move::to_string).collect(),
            better: critique
                .iter()
                .flat_map(|it| &it.better)
                .map(|it| it.made.to_string())
                .collect(),
        }
    }
}

pub(super) async fn analysis(
    context: RequestContext,
    Parsed(parsed): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let situation = parsed.game.situation();
    let analyse = move |engine: &Engine| AnalysisJson::with_line(&situation, engine);
    render_json(&context.run_on_pool(Priority::Study, analyse).await?)
}

pub(super) async fn review(
    context: RequestContext,
    Parsed(parsed): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let review = move |engine: &Engine| {
        let review = Review::of(&parsed.game, engine);
        let notice = history_notice(&parsed.notices);
        let levels = review.levels(&parsed.game, &review.marked(), engine);
        let entry = |(ply, judgement): (usize, &Judgement)| {
            let place = levels.iter().position(|it| it.0 == ply);
            let is_weighty = place.is_some_and(|it| it < MOST_DEEP_LINES);
            let line = match judgement.reason() {
                Some(Reason::Deep) if is_weighty => {
                    Variations::of(judgement, engine).map_or(Vec::new(), |it| it.played)
                }
                _ => Variations::played(judgement, engine),
            };
            let level = place.map(|it| levels[it].1);
            JudgementJson::new(judgement, parsed.game.round_at(ply), level, &line)
        };
        ReviewJson {
            exact: review.is_exact(),
            moves: review.judgements.iter().enumerate().map(entry).collect(),
            notices: notice.iter().map(|it| Language::ENGLISH.plain(it)).collect(),
        }
    };
    render_json(&context.run_on_pool(Priority::Study, review).await?)
}
