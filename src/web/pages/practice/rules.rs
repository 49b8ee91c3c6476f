//! `/rules`: the rules, the controls and the signs, for looking up. The course teaches them.

use askama::Template;
use axum::response::Response;

use crate::game::{Game, Snapshot};
use crate::study::puzzle::Exercise;
use crate::web::i18n::say;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{BoardView, Layout, Mark, render};

/// After `CAPTURE` this shows every sign that needs no piece picked up.
const BEFORE: &str = "1220122002202000000012001 0 T take1in1";
const CAPTURE: &str = "e1e3";
const ADVICE: &str = "c5";

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage<'a> {
    layout: Layout<'a>,
    board: BoardView,
}

pub(super) async fn show(context: RequestContext) -> Result<Response, Problem> {
    let board = signs().ok_or(Problem::Internal)?;
    let layout = Layout::new(&context, [say!("rules-title")]);
    render(&RulesPage {
        layout: layout.about(say!("rules-aim"), None, &context.link("/rules")),
        board,
    })
}

fn signs() -> Option<BoardView> {
    let mut game = Game::from(Snapshot::of(Exercise::read(BEFORE)?.position));
    game.push(game.position().check(CAPTURE.parse().ok()?).ok()?);
    let position = game.position();
    let board = BoardView::still(position).after(&game, 0, false);
    let advice = position.check(ADVICE.parse().ok()?).ok()?;
    Some(board.marking(position.threatened_goats(), Mark::Danger).pointing(advice, Mark::Advised))
}
