//! `/board.svg` and `/board.png`: the social card, a position with its counts.

use askama::Template;
use axum::response::Response;

use super::picture::{BoardPicture, as_png, as_svg};
use crate::game::{Game, GameEnd};
use crate::rules::{Position, Side};
use crate::web::request::{Parsed, ParsedGame, Problem, RequestContext};
use crate::web::view::PREVIEW_SIZE;

const WIDTH: u32 = PREVIEW_SIZE.0;
const HEIGHT: u32 = PREVIEW_SIZE.1;

#[derive(Template)]
#[template(path = "card.svg")]
struct SocialCard {
    position: Position,
    winner: Option<Side>,
}

impl SocialCard {
    fn of(game: &Game) -> Self {
        Self { position: game.position(), winner: game.end().and_then(GameEnd::winner) }
    }

    fn picture(&self) -> BoardPicture {
        BoardPicture { board: self.position.board(), is_black_and_white: false }
    }

    /// The winner, or else the side to move.
    fn featured(&self) -> &'static str {
        self.winner.unwrap_or(self.position.turn()).name()
    }
}

pub(super) async fn svg(Parsed(request): Parsed<ParsedGame>) -> Result<Response, Problem> {
    as_svg(&SocialCard::of(&request.game))
}

pub(super) async fn png(
    context: RequestContext,
    Parsed(request): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    as_png(&context, SocialCard::of(&request.game)).await
}
