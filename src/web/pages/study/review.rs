//! `/review`: where a game turned, and with `ply` one move of it.

use askama::Template;
use axum::response::Response;

use super::commentary::{Commentary, symbol};
use super::graph::{ChancesGraph, HEIGHT, WIDTH};
use super::request::{StudyRequest, caveats, choices};
use super::review_step;
use super::step::PlaceInLine;
use crate::engine::{Engine, Skill};
use crate::game::Game;
use crate::notation::HISTORY_LIMIT;
use crate::rules::{Position, Side};
use crate::study::coach::standing::{is_proven, leader};
use crate::study::coach::{Flaw, KeyMoments, Reason, Review};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::openings::OpeningLine;
use crate::web::view::{
    BoardView, Layout, Numbering, QueryFields, coaching, narration, render, verdict, written_move,
};

/// Of more marks than this, the summary lists those that mattered most.
const MOST_LISTED: usize = 30;

pub(super) struct ReviewRequest {
    study: StudyRequest,
    place: PlaceInLine,
}

impl FromFields for ReviewRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let study = StudyRequest::from_fields(fields)?;
        Ok(Self { study, place: PlaceInLine::from_fields(fields)? })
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
    opening: Option<OpeningLine>,
    is_unplayed: bool,
    /// Says so where the deciding mistake was hard to see.
    excuse: Option<Sentence>,
    /// Those that the player could have seen, and the others, each with a heading.
    moments: [(Sentence, Vec<Moment>); 2],
    graph: Option<ChancesGraph>,
    sides: [SideSummary; 2],
    is_abridged: bool,
    commentary: Commentary,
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
    /// Each marked move's ply, its name as annotators write it, and its cost and idea.
    marks: Vec<(usize, String, Vec<Sentence>)>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<ReviewRequest>,
) -> Result<Response, Problem> {
    let StudyRequest { parsed, ply } = request.study;
    let context = context.studying(&parsed);
    let (history_dropped, game) = (parsed.is_history_dropped(), parsed.game);
    if let Some(ply) = ply {
        return review_step::show(&context, &game, ply, request.place).await;
    }
    let reviewed = game.clone();
    let choices = choices(&context, &game);
    let work = move |engine: &Engine| {
        let review = Review::of(&reviewed, engine);
        (KeyMoments::of(&reviewed, &review, choices, engine), review)
    };
    let (key, review) = context.run_on_pool(Priority::Study, work).await?;

    let (position, fields) = (game.position(), QueryFields::game(&game));
    let heading = if history_dropped { say!("review-moves-lost") } else { heading(&game, &review) };
    let mut listed = review.marked();
    let is_abridged = listed.len() > MOST_LISTED;
    listed.truncate(MOST_LISTED);
    listed.sort_unstable();
    let caveats = caveats(&context, &game, review.is_exact());
    let reachable = match choices.player.side() {
        Some(_) => say!("review-within-reach"),
        None => say!("review-plain"),
    };
    let moments = Vec::from_iter(key.within_reach.iter().chain(&key.others).map(|it| it.0));
    let layout = Layout::new(&context, [heading.clone(), say!("review")]);
    render(&ReviewPage {
        layout: layout.showing(position, context.link("/review").to(&fields)),
        position,
        fields: &fields,
        board: BoardView::still(position).after(&game, game.moves().len().saturating_sub(1), false),
        heading,
        result: narration::game_state(&game),
        notices: missing_beginning(&game).into_iter().chain(caveats).collect(),
        opening: OpeningLine::of(&game),
        is_unplayed: game.moves().is_empty() && !history_dropped,
        excuse: key.deciding_level.filter(|&it| it >= Skill::Expert).map(coaching::level),
        moments: [(reachable, key.within_reach), (say!("review-key-moments"), key.others)].map(
            |(title, marks)| {
                (title, marks.into_iter().map(|it| moment(&game, &review, it)).collect())
            },
        ),
        graph: ChancesGraph::of(&game, &review, &listed),
        sides: [Side::Goat, Side::Tiger].map(|side| side_summary(&game, &review, &listed, side)),
        is_abridged,
        commentary: Commentary::new(&context, &game, &review, &moments),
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
    let unled = |side| review.judgements.iter().rposition(|it| leader(it.before) != Some(side));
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
        (None, Some(side)) if let Some(ply) = unled(side) => {
            let (side, round) = (side.other(), game.round_at(ply + 1));
            match review.judgements.get(ply + 1).is_some_and(|it| is_proven(it.before)) {
                true => say!("review-lost-by", side = side, round = round),
                false => say!("review-likely-lost-by", side = side, round = round),
            }
        }
        (None, Some(side)) if review.is_exact() => say!("review-always-won", side = side),
        (None, Some(side)) => say!("review-likely-always-won", side = side),
        (None, None) if is_proven(last.played.after) => say!("review-level"),
        (None, None) => say!("review-likely-level"),
    }
}

fn moment(game: &Game, review: &Review, (ply, level): (usize, Skill)) -> Moment {
    let (judgement, round) = (&review.judgements[ply], game.round_at(ply));
    let mut why = coaching::reason(judgement, round, false);
    // The step has the rest.
    why.truncate(if matches!(judgement.reason(), Some(Reason::Proof(_))) { 1 } else { 3 });
    why.push(coaching::level(level));
    Moment {
        ply,
        is_decisive: review.decisive == Some(ply),
        round: say!("review-round", round = round, side = judgement.mover()),
        mark: coaching::mark(judgement),
        why,
    }
}

fn side_summary(game: &Game, review: &Review, listed: &[usize], side: Side) -> SideSummary {
    let flaws =
        || review.judgements.iter().filter(|it| it.mover() == side).filter_map(|it| it.flaw());
    let mistakes = flaws().filter(|&flaw| flaw == Flaw::Mistake).count();
    let inaccuracies = flaws().count() - mistakes;
    let mark = |&ply: &usize| {
        let judgement = Some(&review.judgements[ply]).filter(|it| it.mover() == side)?;
        let critique = judgement.critique.as_ref()?;
        let name = Numbering::new(game.round_at(ply), side).name(0, judgement.played.made)
            + symbol(judgement);
        let words = [verdict::cost(judgement), critique.reason.idea().map(coaching::idea)];
        Some((ply, name, words.into_iter().flatten().collect()))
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
