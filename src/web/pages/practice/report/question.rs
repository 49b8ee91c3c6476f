//! A report that cannot be made yet: it has no game, or must ask which side was the player's.

use askama::Template;
use axum::response::Response;

use crate::rules::Position;
use crate::study::report::GameList;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{BoardView, Layout, narration, render};

#[derive(Template)]
#[template(path = "report_question.html")]
struct QuestionPage<'a> {
    layout: Layout<'a>,
    notices: Vec<Sentence>,
    asked: Option<AskedGame>,
}

/// The first game whose side is unknown.
struct AskedGame {
    /// How many there are, if there are more.
    several: Option<Sentence>,
    about: [Sentence; 2],
    position: Position,
    board: BoardView,
}

pub(super) fn show(
    context: &RequestContext,
    games: &GameList,
    notices: Vec<Sentence>,
) -> Result<Response, Problem> {
    let unsided = Vec::from_iter((1_usize..).zip(&games.0).filter(|it| it.1.side.is_none()));
    let asked = unsided.first().map(|&(number, own)| AskedGame {
        several: (unsided.len() > 1).then(|| say!("report-side-several", count = unsided.len())),
        about: [say!("report-side-one", number = number), narration::game_state(&own.game)],
        position: own.game.position(),
        board: BoardView::still(own.game.position()),
    });
    render(&QuestionPage { layout: Layout::new(context, [say!("report-title")]), notices, asked })
}
