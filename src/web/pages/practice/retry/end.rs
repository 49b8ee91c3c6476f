//! The end of a retry: the score, the lesson for the idea missed most, and a rematch.

use askama::Template;
use axum::response::Response;

use super::super::focus::FocusView;
use super::super::setting::Action;
use super::progress::Progress;
use crate::engine::Engine;
use crate::study::coach::Judgement;
use crate::study::report::commonest_first;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{Layout, Link, QueryFields, rematch, render};

#[derive(Template)]
#[template(path = "retry_end.html")]
struct RetryEndPage<'a> {
    layout: Layout<'a>,
    heading: Sentence,
    about: Sentence,
    focus: Option<FocusView>,
    rematch: Action,
    elsewhere: Vec<Action>,
    /// The report with this game in it.
    report: Link<'a>,
    report_label: Sentence,
}

pub(super) async fn show(context: RequestContext, progress: Progress) -> Result<Response, Problem> {
    let count = progress.tasks.len();
    let missed = Vec::from_iter((0..count).filter(|&it| progress.is_missed(it)));
    let found = count - missed.len();
    let tasks = progress.clone();
    let commonest = move |engine: &Engine| {
        let idea = |number| {
            let (game, ply) = tasks.task(number)?;
            let judgement = Judgement::in_game(game, ply, engine)?;
            Some((judgement.reason()?.idea()?, judgement.mover()))
        };
        // With none missed here, they were all missed in the game.
        let commonest = |numbers: Vec<usize>| {
            commonest_first(numbers.into_iter().filter_map(idea)).first().map(|it| it.0)
        };
        commonest(missed).or_else(|| commonest((0..count).collect()))
    };
    let focus = context.run_on_pool(Priority::Study, commonest).await?;

    let game = progress.games.last().ok_or(Problem::Internal)?;
    let (heading, about) = match count {
        0 if game.moves().is_empty() => (say!("retry-nothing"), say!("retry-no-moves")),
        0 => (say!("retry-nothing"), say!("retry-no-marks")),
        _ => (say!("retry-result", found = found, count = count), say!("retry-result-about")),
    };
    let has_game = !progress.is_from_report && !game.moves().is_empty();
    let reporting = if has_game { context.clone().gathering(game) } else { context.clone() };
    let review = has_game.then(|| Action::new(say!("review"), "/review", QueryFields::game(game)));
    let (route, fields) = rematch(game, |same| same);
    render(&RetryEndPage {
        layout: Layout::new(&context, [heading.clone()]),
        heading,
        about,
        focus: focus.map(FocusView::new),
        rematch: Action::new(say!("rematch"), route, fields),
        elsewhere: review.into_iter().collect(),
        report: reporting.link("/report"),
        report_label: context.report_label(&reporting),
    })
}
