//! `/analysis`: the value of a position and of every move in it.

use askama::Template;
use axum::Extension;
use axum::response::Response;

use crate::engine::Analysis;
use crate::game::{Game, Player};
use crate::rules::{Move, Position, Side};
use crate::study::coach::standing::{Prospect, is_exact, prospect};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::turn::Turn;
use crate::web::view::verdict::{self, Sign};
use crate::web::view::{BoardView, Choice, Frame, Mark, MoveList, narration, render, written_move};
use crate::web::visit::Visiting;
use crate::web::words::{Sentence, say};

#[derive(Template)]
#[template(path = "analysis.html")]
struct Page<'a> {
    frame: Frame<'a>,
    position: Position,
    fields: &'a Written,
    board: BoardView,
    news: Vec<Sentence>,
    refusal: Option<&'a Sentence>,
    heading: Sentence,
    subheading: Sentence,
    notices: Vec<Sentence>,
    is_exact: bool,
    rows: Vec<Row>,
    back: Option<Written>,
    /// The game without `player` and `skill`, which the play-on form asks for.
    onward: Written,
    onward_choices: [Choice; 2],
    setup: Written,
    moves: MoveList,
}

struct Row {
    legal: Move,
    label: String,
    sign: Sign,
    verdict: Sentence,
}

pub(in crate::web) async fn show(Extension(visit): Visiting) -> Result<Response, Problem> {
    let turn = Turn::of_person(visit.fields.study()?.between_people(), &visit.fields)?;
    if turn.changed_position() {
        return Ok(visit.link("/analysis").to(&turn.result()).redirect());
    }
    let (game, position) = (&turn.game, turn.game.position());
    let analysis = visit.think(move |engine| engine.analyse(position)).await?;

    let is_exact = is_exact(&analysis);
    let is_over = position.ending().is_some();
    let heading =
        if is_over { narration::state(position) } else { verdict::verdict(analysis.position, 0) };
    let news = narration::news(game, game.first_new_ply());
    let fields = Written::game(game);
    let title = [
        turn.headline(&news),
        (!is_over).then(|| narration::state(position)),
        Some(heading.clone()),
        Some(say!("nav-analysis")),
    ];
    let mut notices = turn.notices(&visit);
    notices.extend((!is_exact).then(|| verdict::estimate_notice(position)));
    let page = Page {
        frame: Frame::new(&visit, title.into_iter().flatten())
            .showing(position, visit.link("/analysis").to(&fields)),
        position,
        fields: &fields,
        board: board(&turn, &analysis),
        news,
        refusal: turn.refusal.as_ref(),
        heading,
        subheading: subheading(position),
        notices,
        is_exact,
        rows: analysis
            .moves
            .iter()
            .map(|&(legal, after)| Row {
                legal,
                label: written_move(legal),
                sign: Sign::of(after, position.turn()),
                verdict: verdict::verdict(after, 1),
            })
            .collect(),
        back: game.undone().as_ref().map(Written::game),
        onward: onward(game),
        onward_choices: [
            Choice::Player(Player::One(position.turn())),
            Choice::skill(&visit, game.snapshot().skill),
        ],
        setup: Written::setup(position.setup()),
        moves: MoveList::of(game),
    };
    Ok(turn.with_status(render(&page)?))
}

fn subheading(position: Position) -> Sentence {
    match (position.ending(), position.turn()) {
        (Some(_), _) => say!("analysis-over"),
        (None, Side::Goat) if position.is_drop_turn() => say!("analysis-drop"),
        (None, side) => say!("analysis-pick", side = side),
    }
}

/// `game` is between two people, so its fields always hold `turn`.
fn onward(game: &Game) -> Written {
    let mut written = Written::game(game);
    written.fields.retain(|(name, _)| !matches!(*name, "player" | "skill"));
    written
}

fn board(turn: &Turn, analysis: &Analysis) -> BoardView {
    let mover = turn.game.position().turn();
    let mut board = BoardView::of_turn(turn);
    for &(legal, after) in &analysis.moves {
        board.sign(legal, Sign::of(after, mover));
    }
    // Among equal drops a ring on one would only mislead; an arrow still shows a way to go.
    match analysis.moves.first() {
        Some(&(best, after))
            if best.from().is_some() && prospect(after, mover) != Prospect::Loss =>
        {
            board.pointing(best, Mark::Advised)
        }
        _ => board,
    }
}
