//! One move of a review. Only the position in which it was chosen is valued.

use askama::Template;
use axum::response::Response;

use crate::game::{Game, Player};
use crate::rules::Position;
use crate::study::coach::Critique;
use crate::study::coach::standing::is_proven;
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::view::{
    BoardView, Frame, Mark, narration, render, verdict, written_move, written_moves,
};
use crate::web::visit::Visit;
use crate::web::words::{Sentence, say};

/// More arrows than this hide the board. The text lists every move.
const MOST_ARROWS: usize = 6;

#[derive(Template)]
#[template(path = "review_step.html")]
struct Page<'a> {
    frame: Frame<'a>,
    position: Position,
    /// The whole game under review.
    fields: &'a Written,
    /// The game cut back to this position, to play on against the computer.
    retry: Written,
    board: BoardView,
    news: Vec<Sentence>,
    heading: Sentence,
    subheading: Sentence,
    is_mistake: bool,

    notices: Vec<Sentence>,
    previous: Option<String>,
    next: Option<String>,
}

pub(super) async fn show(visit: &Visit, game: &Game, ply: usize) -> Result<Response, Problem> {
    let position = game.position_at(ply);
    let analysis = visit.think(move |engine| engine.analyse(position)).await?;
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
    let (fields, this_ply) = (Written::game(game), ply.to_string());
    let here = visit.link("/review").to(&fields).and("ply", &this_ply);
    render(&Page {
        frame: Frame::new(visit, [heading.clone(), say!("review")]).showing(position, here),
        position,
        fields: &fields,
        retry: Written::game(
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
