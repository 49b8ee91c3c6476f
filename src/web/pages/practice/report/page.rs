//! The report as a page: the level, the one thing to work on, a picture and a few lines.

use askama::Template;
use axum::response::Response;

use super::super::focus::FocusView;
use super::super::retry::task_list;
use super::super::setting::Action;
use super::chart::{self, Bar, percent};
use crate::engine::Skill;
use crate::game::{Player, Snapshot};
use crate::notation::Keyword;
use crate::rules::Side;
use crate::study::report::{GameList, GameSummary, OwnGame, Phase, Report};
use crate::study::retry::MOST_TASKS;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{Layout, QueryFields, coaching, opponent_name, render};

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    layout: Layout<'a>,
    notices: Vec<Sentence>,
    level: Sentence,
    basis: Vec<Sentence>,
    focus: Option<FocusView>,
    retry: Option<Action>,
    play: Action,
    opponent: Sentence,
    bars: Vec<Bar>,
    /// The trend, and the wins converted.
    findings: Vec<Sentence>,
    /// Each table's title and its rows, of which each has a name and a figure.
    tables: [(Sentence, Vec<[Sentence; 2]>); 3],
    games: Vec<Vec<Sentence>>,
    keeping: Sentence,
}

pub(super) fn show(
    context: &RequestContext,
    report: &Report,
    notices: Vec<Sentence>,
) -> Result<Response, Problem> {
    let (estimate, (last, _)) = (report.estimate, report.games.last().ok_or(Problem::Internal)?);
    let level = match estimate.range.map(|it| it.map(|skill| skill.to_string())) {
        Some([low, high]) => say!("report-level-range", low = low, high = high),
        None => say!("report-level", skill = estimate.level.to_string()),
    };
    let mut basis = vec![say!("report-basis", moves = estimate.moves, games = report.games.len())];
    basis.extend(estimate.range.map(|_| say!("report-few-moves")));

    let latest = last.game.snapshot();
    let skill = context.perfect_play(latest.position.rules()).stand_in(report.next_opponent());
    let player = Player::One(last.side.unwrap_or(Side::Goat));
    let next_game = QueryFields::choices(Snapshot { player, skill, ..latest });
    let tasks = report.to_retry(MOST_TASKS);
    let retry = QueryFields::default().with("tasks", task_list(&tasks));
    render(&ReportPage {
        layout: Layout::new(context, [say!("report-title")]),
        notices,
        level,
        basis,
        focus: report.focus().map(FocusView::new),
        retry: (!tasks.is_empty())
            .then(|| Action::new(say!("report-retry", count = tasks.len()), "/retry", retry)),
        play: Action::new(say!("next-opponent"), "/new", next_game),
        opponent: opponent_name(skill, latest.repeats),
        bars: chart::bars(report),
        findings: findings(report),
        tables: tables(report),
        games: report.games.iter().map(|(own, summary)| game(own, summary)).collect(),
        keeping: say!("report-keeping", most = GameList::MOST_GAMES),
    })
}

fn findings(report: &Report) -> Vec<Sentence> {
    let judged =
        Vec::from_iter(report.games.iter().map(|it| &it.1).filter(|it| !it.moves.is_empty()));
    let rate = |games: &[&GameSummary]| {
        let marks = games.iter().flat_map(|it| it.slips()).count();
        percent([marks, games.iter().map(|it| it.moves.len()).sum()])
    };
    let (earlier, later) = judged.split_at(judged.len().div_ceil(2));
    let trend =
        say!("report-trend", games = later.len(), later = rate(later), earlier = rate(earlier));
    let [had, won] = report.conversion();
    let findings = [
        (!later.is_empty(), trend),
        (had > 0, say!("report-converted", had = had, won = won)),
        (judged.iter().any(|it| it.is_estimated), say!("report-estimated")),
        (
            report.games.iter().any(|it| it.1.is_left_out),
            say!("report-latest", games = judged.len()),
        ),
    ];
    findings.into_iter().filter_map(|(holds, finding)| holds.then_some(finding)).collect()
}

fn tables(report: &Report) -> [(Sentence, Vec<[Sentence; 2]>); 3] {
    let results = report.results().into_iter().map(|(side, opponent, score)| {
        let figure = say!("report-score", won = score.won, drawn = score.drawn, lost = score.lost);
        [players(side, opponent), figure]
    });
    let phases = Phase::WORDS.iter().filter_map(|&(word, phase)| {
        let [marks, moves] = report.in_phase(phase);
        let figure = say!("report-share", marks = marks, moves = moves);
        (moves > 0).then(|| [say!("report-phase", phase = word), figure])
    });
    let count = |marks| say!("report-count", marks = marks);
    let ideas = report.ideas().into_iter().map(|(idea, marks)| (coaching::idea(idea), marks));
    let deep =
        report.games.iter().flat_map(|it| it.1.slips()).filter(|it| it.idea.is_none()).count();
    let ideas = ideas.chain((deep > 0).then(|| (say!("report-deep"), deep)));
    [
        (say!("report-results"), results.collect()),
        (say!("report-phases"), phases.collect()),
        (say!("report-ideas"), ideas.map(|(name, marks)| [name, count(marks)]).collect()),
    ]
}

fn players(side: Side, opponent: Option<Skill>) -> Sentence {
    match opponent {
        Some(skill) => say!("report-against", side = side, skill = skill.to_string()),
        None => say!("report-against-person", side = side),
    }
}

/// Its players, its result and its marks.
fn game(own: &OwnGame, summary: &GameSummary) -> Vec<Sentence> {
    let mut parts = vec![players(own.side.unwrap_or(Side::Goat), own.opponent())];
    parts.push(say!("report-outcome", outcome = own.outcome()));
    if !summary.moves.is_empty() {
        parts.push(say!(
            "report-share",
            marks = summary.slips().count(),
            moves = summary.moves.len()
        ));
    }
    parts
}
