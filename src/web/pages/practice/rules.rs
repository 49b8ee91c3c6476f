//! `/rules`: the game taught in the order that it happens.

use askama::Template;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::rules::{Move, Position, Rules, Setup, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{Problem, RequestContext};
use crate::web::view::{BoardView, Layout, Mark, QueryFields, render};

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage<'a> {
    layout: Layout<'a>,
    lessons: [Lesson; 5],
}

struct Lesson {
    heading: Sentence,
    text: Sentence,
    task: Sentence,
    board: BoardView,
    /// The game that lets the reader try the diagram's position.
    practice: QueryFields,
}

/// A lesson's position, and which of its moves the diagram points out.
type Example = (&'static str, u8, Side, fn(Position, Move) -> bool);

fn lesson([heading, text, task]: [Sentence; 3], example: Example) -> Result<Lesson, Problem> {
    let (board, taken, turn, is_shown) = example;
    let board = board.parse().map_err(|_| Problem::Internal)?;
    let setup = Setup { board, taken, turn, rules: Rules::Five };
    let position = setup.validate().map_err(|_| Problem::Internal)?;
    let shown = position.moves().into_iter().filter(|&it| is_shown(position, it));
    let board =
        shown.fold(BoardView::still(position), |board, it| board.pointing(it, Mark::Advised));
    let game = Game::from(Snapshot::of(position)).played_by(Player::One(turn), Skill::Newcomer);
    Ok(Lesson { heading, text, task, board, practice: QueryFields::game(&game) })
}

pub(super) async fn show(context: RequestContext) -> Result<Response, Problem> {
    let lessons = [
        lesson(
            [say!("rules-drop"), say!("rules-drop-text"), say!("rules-drop-task")],
            ("1000100000000000000010001", 0, Side::Goat, |_, it| it.to().name() == "c1"),
        )?,
        lesson(
            [say!("rules-step"), say!("rules-step-text"), say!("rules-step-task")],
            ("0020101000000000000001001", 0, Side::Tiger, |_, it| {
                it.from().is_some_and(|from| matches!(from.name(), "b2" | "b5"))
            }),
        )?,
        lesson(
            [say!("rules-jump"), say!("rules-jump-text"), say!("rules-jump-task")],
            ("1220102000000000000010001", 0, Side::Tiger, |_, it| it.captured().is_some()),
        )?,
        lesson(
            [say!("rules-slide"), say!("rules-slide-text"), say!("rules-slide-task")],
            ("2222122122101222222222202", 1, Side::Goat, |_, _| true),
        )?,
        lesson(
            [say!("rules-end"), say!("rules-end-text"), say!("rules-end-task")],
            ("1222122022202022202212021", 0, Side::Goat, |position, it| {
                position.play(it).winner().is_some()
            }),
        )?,
    ];
    render(&RulesPage { layout: Layout::new(&context, [say!("rules-title")]), lessons })
}
