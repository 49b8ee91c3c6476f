//! One move of a review: the board, one reason, one better move and the way onward.

use askama::Template;
use axum::response::Response;

use super::commentary::StepCommentary;
use super::request::{caveats, choices};
use super::step::{PlaceInLine, Step};
use crate::engine::Engine;
use crate::game::{Game, Player};
use crate::notation::Keyword;
use crate::rules::{Move, Position, Side};
use crate::study::coach::standing::{Prospect, prospect};
use crate::study::coach::{Judgement, Reason, Variations};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{
    BoardView, Layout, Link, Numbering, QueryFields, coaching, narration, render, verdict,
};

#[derive(Template)]
#[template(path = "review_step.html")]
struct ReviewStepPage<'a> {
    layout: Layout<'a>,
    position: Position,
    /// The summary of the whole game, and this step's place in it.
    summary: Link<'a>,
    ply: usize,
    is_last: bool,
    board: BoardView,
    is_marked: bool,
    heading: Sentence,
    subheading: Vec<Sentence>,
    news: Vec<Sentence>,
    better: Vec<Sentence>,
    /// The next step of the lines.
    onward: Option<(Sentence, Link<'a>)>,
    lines: Vec<LineView>,
    /// How hard the mark was to avoid, and what to look for next time.
    tip: Vec<Sentence>,
    puzzles: Option<(Sentence, Link<'a>)>,
    /// The game as far as the board shown: to analyse, and to play on against the computer.
    analysis: Link<'a>,
    shown: QueryFields,
    retry: Option<Retry>,
    notices: Vec<Sentence>,
    commentary: StepCommentary,
    note_form: Link<'a>,
}

struct LineView {
    about: Sentence,
    field: &'static str,
    /// Each move with its number, and whether it is the last that the board shows.
    moves: Vec<(String, bool)>,
}

struct Retry {
    label: Sentence,
    warnings: Vec<Sentence>,
}

pub(super) async fn show(
    context: &RequestContext,
    game: &Game,
    ply: usize,
    place: PlaceInLine,
) -> Result<Response, Problem> {
    let judged = game.clone();
    let judge = move |engine: &Engine| {
        let judgement = Judgement::in_game(&judged, ply, engine);
        let lines = judgement.as_ref().and_then(|it| Variations::of(it, engine));
        let marked = judgement.as_ref().filter(|_| lines.is_some() && place.plies == 0);
        let level = marked.map(|it| it.level(&judged, ply, engine));
        (judgement, lines, level)
    };
    let (judgement, lines, level) = context.run_on_pool(Priority::Study, judge).await?;
    let step = Step::new(game, ply, judgement, lines, place);

    let (fields, explored) = (QueryFields::game(game), QueryFields::line(&step.shown));
    let summary = context.link("/review").to(&fields);
    let link = |to: PlaceInLine| match to.plies {
        0 if !to.is_better => summary.and("ply", ply),
        plies => summary.and("ply", ply).and(to.field(), plies),
    };
    let (mover, choices) = (game.position_at(ply).turn(), choices(context, game));
    let heading = step.judgement.as_ref().map_or(say!("review-last-position"), coaching::mark);
    let round = say!("review-round", round = step.round, side = mover);
    let reason = step.judgement.as_ref().and_then(Judgement::reason);
    let (board, news) = step.scene();
    let is_before_move = step.place.plies == 0;
    let judgement = step.judgement.as_ref();
    render(&ReviewStepPage {
        layout: Layout::new(context, [heading.clone(), round.clone(), say!("review")])
            .showing(step.shown.position(), link(step.place)),
        position: step.shown.position(),
        summary: summary.clone(),
        ply,
        is_last: judgement.is_none(),
        board,
        is_marked: reason.is_some(),
        heading,
        subheading: match judgement {
            Some(it) => vec![round, verdict::cost(it).unwrap_or_else(|| verdict::kept(it))],
            None => vec![narration::game_state(game)],
        },
        news,
        better: judgement
            .filter(|_| is_before_move)
            .map_or(Vec::new(), |it| coaching::better(it, step.round, true)),
        onward: step.onward().map(|(label, to)| (label, link(to))),
        lines: line_views(&step, mover),
        tip: (level.map(coaching::level).into_iter())
            .chain(reason.and_then(Reason::idea).and(judgement).and_then(coaching::tip))
            .collect(),
        puzzles: reason.and_then(Reason::idea).map(|idea| {
            let puzzles = context.link("/puzzle").and("theme", idea.word());
            (coaching::idea(idea), puzzles.and("side", mover.name()))
        }),
        analysis: match is_before_move {
            true => context.link("/analysis").to(&fields).and("ply", ply),
            false => context.link("/analysis").to(&explored),
        },
        shown: QueryFields::game(&step.shown.clone().played_by(Player::One(mover), choices.skill)),
        retry: judgement.filter(|_| is_before_move).map(|it| retry(choices.player, it)),
        notices: caveats(context, game, judgement.is_none_or(Judgement::is_exact)),
        commentary: StepCommentary::new(context, game, ply, !is_before_move),
        note_form: context.link("/note").to(&fields).and("ply", ply),
    })
}

fn line_views(step: &Step, mover: Side) -> Vec<LineView> {
    let view = |is_better, about, line: &[Move]| {
        let names = Numbering::new(step.round, mover).names(line).into_iter().zip(1..);
        let moves =
            names.map(|(name, plies)| (name, PlaceInLine { is_better, plies } == step.place));
        LineView {
            about,
            field: PlaceInLine { is_better, plies: 0 }.field(),
            moves: moves.collect(),
        }
    };
    let both = |lines: &Variations| {
        [
            view(false, say!("review-in-line"), &lines.played),
            view(true, say!("review-in-better"), &lines.better),
        ]
    };
    step.lines.iter().flat_map(both).collect()
}

fn retry(player: Player, judgement: &Judgement) -> Retry {
    let side = judgement.mover();
    let is_lost = prospect(judgement.before, side) == Prospect::Loss;
    let warnings = [
        (player != Player::One(side)).then(|| say!("review-retry-side", side = side)),
        (is_lost && judgement.is_exact()).then(|| say!("review-retry-lost", side = side)),
        (is_lost && !judgement.is_exact()).then(|| say!("review-retry-likely-lost", side = side)),
    ];
    Retry {
        label: match player == Player::One(side.other()) {
            true => say!("review-retry-as", side = side),
            false => say!("review-retry"),
        },
        warnings: warnings.into_iter().flatten().collect(),
    }
}
