//! `/review`: where a game turned, and with `ply` one move of it.

use askama::Template;
use axum::response::Response;

use super::review_step;
use crate::game::Game;
use crate::notation::HISTORY_LIMIT;
use crate::rules::{Position, Side};
use crate::study::coach::Review;
use crate::study::coach::standing::{SURE_LEAD, is_proven, lead, leader};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, ParsedGame, Problem, RequestContext,
};
use crate::web::view::{BoardView, Layout, QueryFields, narration, render, verdict, written_move};

/// The graph's size in its own units.
const WIDTH: usize = 400;
const HEIGHT: i32 = 120;

pub(super) struct ReviewRequest {
    parsed: ParsedGame,
    ply: Option<usize>,
}

impl FromFields for ReviewRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let parsed = fields.game_or_start()?;
        let last_ply = parsed.game.moves().len() as u32;
        Ok(Self { ply: fields.number("ply", 0..=last_ply)?.filter(|_| last_ply > 0), parsed })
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
    decisive: Option<usize>,
    graph: Option<Graph>,
    sides: [SideSummary; 2],
}

struct Graph {
    /// The corners of the line, as SVG points. The goats lead above the middle.
    line: String,
    /// Each mistake's place, and whether it decided the game.
    dots: Vec<((usize, i32), bool)>,
    /// How far along each capture came.
    captures: Vec<usize>,
    rounds: Sentence,
}

struct SideSummary {
    side: Side,
    heading: Sentence,
    /// Each mistake's ply, its name and its cost.
    mistakes: Vec<(usize, Sentence, Sentence)>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<ReviewRequest>,
) -> Result<Response, Problem> {
    let context = context.studying(&request.parsed);
    let (history_dropped, game) = (request.parsed.is_history_dropped(), request.parsed.game);
    let last_ply = game.moves().len() as u32;
    if let Some(ply) = request.ply {
        return review_step::show(&context, &game, ply).await;
    }
    let reviewed = game.clone();
    let review =
        context.run_on_pool(Priority::Study, move |engine| Review::of(&reviewed, engine)).await?;

    let (position, fields) = (game.position(), QueryFields::game(&game));
    let heading = if history_dropped { say!("review-moves-lost") } else { heading(&game, &review) };
    let notices = [
        missing_beginning(&game),
        (!review.is_exact() && last_ply > 0).then(|| verdict::estimate_notice(position)),
    ];
    let layout = Layout::new(&context, [heading.clone(), say!("review")]);
    render(&ReviewPage {
        layout: layout.showing(position, context.link("/review").to(&fields)),
        position,
        fields: &fields,
        board: BoardView::still(position).after(&game, game.moves().len().saturating_sub(1), false),
        heading,
        result: narration::game_state(&game),
        notices: notices.into_iter().flatten().collect(),
        is_unplayed: last_ply == 0 && !history_dropped,
        decisive: review.decisive,
        graph: (last_ply > 0).then(|| graph(&game, &review)),
        sides: [Side::Goat, Side::Tiger].map(|side| side_summary(&game, &review, side)),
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
    let last = review.assessments[game.moves().len()];
    match (review.decisive, leader(last)) {
        _ if game.moves().is_empty() => say!("review-no-moves"),
        (Some(ply), _) => {
            let (side, round) = (game.position_at(ply).turn(), game.round_at(ply));
            let made = written_move(game.moves()[ply]);
            if review.assessments[ply..].iter().copied().all(is_proven) {
                say!("review-decided", side = side, round = round, made = made)
            } else {
                say!("review-likely-decided", side = side, round = round, made = made)
            }
        }
        (None, Some(side)) if review.is_exact() => say!("review-always-won", side = side),
        (None, Some(side)) => say!("review-likely-always-won", side = side),
        (None, None) if is_proven(last) => say!("review-level"),
        (None, None) => say!("review-likely-level"),
    }
}

fn side_summary(game: &Game, review: &Review, side: Side) -> SideSummary {
    let own = review.mistakes.iter().filter(|&&ply| game.position_at(ply).turn() == side);
    let mistakes: Vec<_> = own
        .map(|&ply| {
            let name = say!(
                "review-move",
                round = game.round_at(ply),
                made = written_move(game.moves()[ply])
            );
            (ply, name, verdict::cost(review.assessments[ply], review.assessments[ply + 1], side))
        })
        .collect();
    SideSummary {
        side,
        heading: say!("review-mistakes", side = side, count = mistakes.len()),
        mistakes,
    }
}

fn graph(game: &Game, review: &Review) -> Graph {
    let last_ply = game.moves().len();
    let place = |ply: usize| {
        let goats_lead = i32::from(lead(review.assessments[ply], Side::Goat));
        (ply * WIDTH / last_ply, HEIGHT / 2 - goats_lead * (HEIGHT / 2 - 10) / i32::from(SURE_LEAD))
    };
    Graph {
        line: (0..=last_ply).map(place).map(|(x, y)| format!("{x},{y} ")).collect(),
        dots: review
            .mistakes
            .iter()
            .map(|&ply| (place(ply + 1), Some(ply) == review.decisive))
            .collect(),
        captures: (0..last_ply)
            .filter(|&ply| game.moves()[ply].captured().is_some())
            .map(|ply| place(ply + 1).0)
            .collect(),
        rounds: say!("review-rounds", first = game.round_at(0), last = game.round_at(last_ply - 1)),
    }
}
