//! What a page with a playable board says of the turn just taken.

use axum::http::StatusCode;
use axum::response::Response;

use super::{BoardView, narration};
use crate::game::Turn;
use crate::rules::Point;
use crate::web::i18n::{Sentence, reasons, say};
use crate::web::request::{MoveInput, RequestNotice};

pub(in crate::web) struct TurnView {
    /// What just happened. A page may put its own words here.
    pub(in crate::web) news: Vec<Sentence>,
    /// Why the move was not played, which stands in place of the news.
    pub(in crate::web) refusal: Option<Sentence>,
    pub(in crate::web) notices: Vec<Sentence>,
    pub(in crate::web) board: BoardView,
}

impl TurnView {
    pub(in crate::web) fn new(turn: &Turn, input: &MoveInput, notices: &[RequestNotice]) -> Self {
        let game = &turn.game;
        let picked = input.picked.filter(|_| !turn.changed_position());
        let is_undone = notices.contains(&RequestNotice::Undone);
        let news = if input.is_picking {
            vec![picking(turn, picked)]
        } else if is_undone {
            vec![say!("undone")]
        } else {
            narration::news(game, game.first_new_ply())
        };
        let is_news =
            turn.refusal().is_none() && picked.is_none() && !input.is_picking && !is_undone;
        let board = match game.end() {
            Some(_) => BoardView::still(game.position()),
            None => BoardView::playable(game.position(), &game.allowed_moves(), picked),
        };
        let mut board = board.after(game, game.first_new_ply(), is_news);
        if input.is_picking {
            board.focus(picked);
        }
        let notices = Vec::from_iter(history_notice(notices));
        Self { news, refusal: turn.refusal().map(reasons::refusal), notices, board }
    }

    /// What leads the page's title.
    pub(in crate::web) fn headline(&self) -> Option<Sentence> {
        self.refusal.as_ref().or(self.news.last()).cloned()
    }

    /// A refused move is an error to a program, though the game goes on.
    pub(in crate::web) fn with_status(&self, mut page: Response) -> Response {
        if self.refusal.is_some() {
            *page.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
        }
        page
    }
}

pub(in crate::web) fn history_notice(notices: &[RequestNotice]) -> Option<Sentence> {
    notices.iter().find_map(|notice| match notice {
        RequestNotice::HistoryDropped => Some(say!("notice-history-dropped")),
        RequestNotice::NotesDropped => Some(say!("notes-damaged")),
        _ => None,
    })
}

fn picking(turn: &Turn, picked: Option<Point>) -> Sentence {
    let (position, allowed) = (turn.game.position(), turn.game.allowed_moves());
    let side = position.turn();
    match picked.filter(|&point| position.pieces(side).contains(point) && !position.is_drop_turn())
    {
        None if position.is_drop_turn() => say!("pick-drop"),
        None => say!("pick-how"),
        Some(point) if allowed.iter().any(|it| it.from() == picked) => {
            say!("pick-done", side = side, point = point)
        }
        Some(point) if position.moves().iter().any(|it| it.from() == picked) => {
            say!("pick-only-repeats", point = point)
        }
        Some(point) => say!("pick-stuck", side = side, point = point),
    }
}
