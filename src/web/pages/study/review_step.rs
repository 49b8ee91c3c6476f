//! One move of a review. Only the position in which it was chosen is valued.

use askama::Template;
use axum::response::Response;

use crate::game::{Game, Player};
use crate::rules::Position;
use crate::study::coach::Critique;
use crate::study::coach::standing::is_proven;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{
    BoardView, Layout, Mark, QueryFields, narration, render, verdict, written_move, written_moves,
};

/// More arrows than this hide the board. The text lists every move.
const MOST_ARROWS: usize = 6;

#[derive(Template)]
#[template(path = "review_step.html")]
struct ReviewStepPage<'a> {
    layout: Layout<'a>,
    position: Position,
    /// The whole game under review.
    fields: &'a QueryFields,
    /// The game cut back to this position, to play on against the computer.
    retry: QueryFields,
    board: BoardView,
    news: Vec<Sentence>,
    heading: Sentence,
    subheading: Sentence,
    is_mistake: bool,

    notices: Vec<Sentence>,
    previous: Option<String>,
    next: Option<String>,
}

pub(super) async fn show(
    context: &RequestContext,
    game: &Game,
    ply: usize,
) -> Result<Response, Problem> {
    let position = game.position_at(ply);
    let analysis =
        context.run_on_pool(Priority::Study, move |engine| engine.analyse(position)).await?;
    let mover = position.turn();
    let played = game.moves().get(ply).copied();
    let critique = played.and_then(|played| Critique::of(&analysis, played, mover));
    let is_exact =
        is_proven(analysis.position) && critique.as_ref().is_none_or(|it| is_proven(it.after));
    let is_mistake = critique.as_ref().is_some_and(|it| it.is_mistake);
    let better = critique.as_ref().map_or(&[][..], |it| &it.better);

    let mut board = BoardView::still(position);
    let most_shown = if position.is_drop_turn() { better.len() } else { MOST_ARROWS };
    for &legal in better.iter().take(most_shown) {
        board = board.pointing(legal, Mark::Advised);
    }
    if let Some(played) = played {
        board = board.pointing(played, if is_mistake { Mark::Faulty } else { Mark::Played });
    }
    let round = game.round_at(ply);
    let heading = match played.map(written_move) {
        None => say!("review-last-position"),
        Some(made) if is_mistake && is_exact => say!("review-mistake", round = round, made = made),
        Some(made) if is_mistake => say!("review-likely-mistake", round = round, made = made),
        Some(made) => say!("review-move", round = round, made = made),
    };
    let subheading = match &critique {
        Some(critique) if is_mistake => verdict::cost(critique.before, critique.after, mover),
        Some(critique) => verdict::verdict(critique.after, 1),
        None if position.ending().is_some() => narration::state(position),
        None => verdict::verdict(analysis.position, 0),
    };
    let better = (!better.is_empty()).then(|| {
        let (count, moves) = (better.len(), written_moves(better));
        if is_exact {
            say!("review-held", count = count, moves = moves)
        } else {
            say!("review-likely-better", count = count, moves = moves)
        }
    });

    // A goat given away can keep the value, and a learner should still hear of it.
    let goat_lost = game.moves().get(ply + 1).and_then(|answer| answer.captured());
    let news = [
        played.map(|played| narration::coming(played, mover)),
        better.or(goat_lost.map(|point| say!("review-goat-lost", point = point))),
    ];
    let fields = QueryFields::game(game);
    let here = context.link("/review").to(&fields).and("ply", ply);
    render(&ReviewStepPage {
        layout: Layout::new(context, [heading.clone(), say!("review")]).showing(position, here),
        position,
        fields: &fields,
        retry: QueryFields::game(
            &game.rewound(ply).played_by(Player::One(mover), game.snapshot().skill),
        ),
        board,
        news: news.into_iter().flatten().collect(),
        heading,
        subheading,
        is_mistake,
        notices: Vec::from_iter((!is_exact).then(|| verdict::estimate_notice(position))),
        previous: ply.checked_sub(1).map(|ply| ply.to_string()),
        next: played.map(|_| (ply + 1).to_string()),
    })
}
