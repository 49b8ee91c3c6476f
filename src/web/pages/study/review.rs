//! `/review`: where a game turned, and with `ply` one move of it.

use askama::Template;
use axum::response::Response;

use super::graph::{ChancesGraph, HEIGHT, WIDTH};
use super::request::{StudyRequest, caveats};
use super::review_step::{self, Variation};
use crate::engine::Engine;
use crate::game::Game;
use crate::notation::HISTORY_LIMIT;
use crate::rules::{Position, Side};
use crate::study::coach::standing::{is_proven, leader};
use crate::study::coach::{Flaw, Review};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::{BoardView, Layout, QueryFields, narration, render, verdict, written_move};

/// Of more marks than this, the summary lists those that mattered most.
const MOST_LISTED: usize = 30;

pub(super) struct ReviewRequest {
    study: StudyRequest,
    variation: Variation,
}

impl FromFields for ReviewRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let study = StudyRequest::from_fields(fields)?;
        Ok(Self { study, variation: Variation::from_fields(fields)? })
    }
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage<'a> {
    layout: Layout<'a>,
    position: Position,
    fields: &'a QueryFields,
    board: BoardView,
    heading: Sentence,
    result: Sentence,
    notices: Vec<Sentence>,
    is_unplayed: bool,
    moments: Vec<Moment>,
    graph: Option<ChancesGraph>,
    sides: [SideSummary; 2],
    is_abridged: bool,
}

/// A move that mattered, and why.
struct Moment {
    ply: usize,
    is_decisive: bool,
    round: Sentence,
    mark: Sentence,
    why: Vec<Sentence>,
}

struct SideSummary {
    side: Side,
    heading: Sentence,
    /// Each marked move's ply, its name as annotators write it, and what it cost.
    marks: Vec<(usize, String, Sentence)>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<ReviewRequest>,
) -> Result<Response, Problem> {
    let StudyRequest { parsed, ply } = request.study;
    let context = context.studying(&parsed);
    let (history_dropped, game) = (parsed.is_history_dropped(), parsed.game);
    if let Some(ply) = ply {
        return review_step::show(&context, &game, ply, request.variation).await;
    }
    let reviewed = game.clone();
    let work = move |engine: &Engine| {
        let review = Review::of(&reviewed, engine);
        (moments(&reviewed, &review, engine), review)
    };
    let (moments, review) = context.run_on_pool(Priority::Study, work).await?;

    let (position, fields) = (game.position(), QueryFields::game(&game));
    let heading = if history_dropped { say!("review-moves-lost") } else { heading(&game, &review) };
    let mut listed = review.flawed();
    let is_abridged = listed.len() > MOST_LISTED;
    listed.truncate(MOST_LISTED);
    listed.sort_unstable();
    let caveats = caveats(&context, &game, review.is_exact());
    let layout = Layout::new(&context, [heading.clone(), say!("review")]);
    render(&ReviewPage {
        layout: layout.showing(position, context.link("/review").to(&fields)),
        position,
        fields: &fields,
        board: BoardView::still(position).after(&game, game.moves().len().saturating_sub(1), false),
        heading,
        result: narration::game_state(&game),
        notices: missing_beginning(&game).into_iter().chain(caveats).collect(),
        is_unplayed: game.moves().is_empty() && !history_dropped,
        moments,
        graph: ChancesGraph::of(&game, &review, &listed),
        sides: [Side::Goat, Side::Tiger].map(|side| side_summary(&game, &review, &listed, side)),
        is_abridged,
    })
}

fn missing_beginning(game: &Game) -> Option<Sentence> {
    let round = game.round_at(0);
    match game.moves().len() {
        _ if game.reaches_start() => None,
        0 => None,
        HISTORY_LIMIT => Some(say!("review-too-long", limit = HISTORY_LIMIT, round = round)),
        _ => Some(say!("review-from-round", round = round)),
    }
}

fn heading(game: &Game, review: &Review) -> Sentence {
    let Some(last) = review.judgements.last() else { return say!("review-no-moves") };
    let always_led = |side| review.judgements.iter().all(|it| leader(it.before) == Some(side));
    match (review.decisive, leader(last.played.after)) {
        (Some(ply), _) => {
            let (side, round) = (game.position_at(ply).turn(), game.round_at(ply));
            let made = written_move(game.moves()[ply]);
            if review.judgements[ply..].iter().all(|it| it.is_exact()) {
                say!("review-decided", side = side, round = round, made = made)
            } else {
                say!("review-likely-decided", side = side, round = round, made = made)
            }
        }
        (None, Some(side)) if !always_led(side) => say!("review-slipped", side = side),
        (None, Some(side)) if review.is_exact() => say!("review-always-won", side = side),
        (None, Some(side)) => say!("review-likely-always-won", side = side),
        (None, None) if is_proven(last.played.after) => say!("review-level"),
        (None, None) => say!("review-likely-level"),
    }
}

fn moments(game: &Game, review: &Review, engine: &Engine) -> Vec<Moment> {
    let moment = |ply: usize| {
        let judgement = &review.judgements[ply];
        let critique = judgement.critique(engine);
        let squeeze = review.squeeze.filter(|it| it.ply == ply);
        let mut why = review_step::why(judgement, critique.as_ref(), squeeze);
        why.extend(review_step::better_move(judgement));
        Moment {
            ply,
            is_decisive: review.decisive == Some(ply),
            round: say!("review-round", round = game.round_at(ply), side = judgement.mover()),
            mark: review_step::mark(judgement, squeeze),
            why,
        }
    };
    review.moments(game.snapshot().player.side()).into_iter().map(moment).collect()
}

fn side_summary(game: &Game, review: &Review, listed: &[usize], side: Side) -> SideSummary {
    let flaws =
        || review.judgements.iter().filter(|it| it.mover() == side).filter_map(|it| it.flaw);
    let mistakes = flaws().filter(|&flaw| flaw == Flaw::Mistake).count();
    let inaccuracies = flaws().count() - mistakes;
    let mark = |&ply: &usize| {
        let judgement = Some(&review.judgements[ply]).filter(|it| it.mover() == side)?;
        let symbol = if judgement.flaw == Some(Flaw::Mistake) { "?" } else { "?!" };
        let name = format!("{}. {}{symbol}", game.round_at(ply), written_move(game.moves()[ply]));
        Some((ply, name, verdict::cost(judgement)?))
    };
    SideSummary {
        side,
        heading: say!(
            "review-marks",
            side = side,
            mistakes = mistakes,
            inaccuracies = inaccuracies
        ),
        marks: listed.iter().filter_map(mark).collect(),
    }
}
