//! `/` and `/play`: the game page.

use askama::Template;
use axum::Extension;
use axum::http::Method;
use axum::response::Response;

use super::new_game;
use crate::engine::Skill;
use crate::game::{Player, Snapshot};
use crate::rules::{Position, Side};
use crate::study::coach::Hint;
use crate::web::link::Link;
use crate::web::problem::Problem;
use crate::web::snapshot_fields::{Loaded, Written};
use crate::web::turn::Turn;
use crate::web::view::{BoardView, Choice, Frame, Mark, MoveList, narration, render, verdict};
use crate::web::visit::{Visit, Visiting};
use crate::web::words::{Sentence, say};

pub(in crate::web) async fn home(Extension(visit): Visiting) -> Result<Response, Problem> {
    if visit.fields.mentions_position() {
        return turn(Extension(visit)).await;
    }
    let game = new_game::chosen(&visit.fields)?;
    let loaded = Loaded { game, history_dropped: false, is_opening_call: true };
    show(&visit, &Turn::of_person(loaded, &visit.fields)?, None)
}

pub(in crate::web) async fn turn(Extension(visit): Visiting) -> Result<Response, Problem> {
    let mut turn = Turn::of_both(&visit).await?;
    if turn.changed_position() && visit.method != Method::POST {
        return Ok(visit.link("/play").to(&turn.result()).redirect());
    }
    let mut hint = None;
    if visit.fields.has("hint") && turn.refusal.is_none() {
        let position = turn.game.position();
        hint = visit.think(move |engine| Hint::of(position, engine)).await?;
        turn.picked = hint.map(|hint| hint.best.from().unwrap_or(hint.best.to()));
    }
    show(&visit, &turn, hint)
}

#[derive(Template)]
#[template(path = "play.html")]
struct Page<'a> {
    frame: Frame<'a>,
    position: Position,
    fields: &'a Written,
    board: BoardView,
    news: Vec<Sentence>,
    refusal: Option<&'a Sentence>,
    heading: Sentence,
    /// The goal while the game runs, and the reason once it is over.
    subheading: Sentence,
    opponent: Sentence,
    notices: Vec<Sentence>,
    stall: Option<Sentence>,
    is_hint: bool,
    is_fresh: bool,
    is_over: bool,
    is_between_people: bool,
    awaits_computer: bool,
    undo: Option<Written>,
    rematch: Written,
    other_side: Option<Written>,
    share: Link<'a>,
    moves: MoveList,
    choices: [Choice; 3],
}

fn show(visit: &Visit, turn: &Turn, hint: Option<Hint>) -> Result<Response, Problem> {
    let game = &turn.game;
    let snapshot = game.snapshot();
    let Snapshot { player, skill, position, .. } = snapshot;
    let fields = Written::game(game);
    let is_over = position.ending().is_some();
    // A game that the tigers ended never began the round that its snapshot names.
    let round = snapshot.round.number() - u16::from(is_over && position.turn() == Side::Goat);
    let is_fresh = position == Position::start(position.rules());
    let news = hint.map_or_else(|| narration::news(game, game.first_new_ply()), verdict::hint);
    let headline = turn.headline(if hint.is_some() { &news[..1] } else { &news });
    let title =
        headline.into_iter().chain([narration::state(position), say!("round", round = round)]);
    let new_game = |player| Written::new_game(player, skill, position.rules());
    let page = Page {
        frame: Frame::new(visit, title).showing(position, visit.link("/play").to(&fields)),
        position,
        fields: &fields,
        board: board(turn, hint),
        is_hint: hint.is_some(),
        news,
        refusal: turn.refusal.as_ref(),
        heading: heading(snapshot),
        subheading: if is_over { narration::state(position) } else { goal(position) },
        opponent: match player {
            Player::One(_) => {
                say!("against-computer", round = round, skill = skill.number())
            }
            Player::Both => say!("against-friend", round = round),
        },
        notices: turn.notices(visit),
        stall: game.stall().map(narration::stall),
        is_fresh,
        is_over,
        is_between_people: player == Player::Both,
        awaits_computer: snapshot.awaits_computer(),
        undo: game.undone().as_ref().map(Written::game),
        rematch: new_game(player),
        other_side: match player {
            Player::One(side) => is_over.then(|| new_game(Player::One(side.other()))),
            Player::Both => None,
        },
        share: visit.absolute_link("/play").to(&fields),
        moves: MoveList::of(game),
        choices: [
            Choice::Player(player),
            Choice::skill(visit, skill),
            Choice::Rules(position.rules()),
        ],
    };
    Ok(turn.with_status(render(&page)?))
}

fn board(turn: &Turn, hint: Option<Hint>) -> BoardView {
    let Snapshot { player, skill, position, .. } = turn.game.snapshot();
    let mut board = BoardView::of_turn(turn);
    if skill == Skill::Newcomer && player != Player::Both && position.ending().is_none() {
        board = board.marking(position.threatened_goats(), Mark::Danger);
    }
    hint.into_iter().fold(board, |board, hint| board.pointing(hint.best, Mark::Advised))
}

fn heading(snapshot: Snapshot) -> Sentence {
    let position = snapshot.position;
    match (position.winner(), snapshot.player) {
        (Some(side), Player::Both) => say!("heading-side-wins", side = side),
        (Some(side), _) if snapshot.is_computer(side) => say!("heading-you-lose"),
        (Some(_), _) => say!("heading-you-win"),
        (None, _) if snapshot.awaits_computer() => say!("heading-computer"),
        (None, Player::Both) if position.is_drop_turn() => say!("heading-goats-drop"),
        (None, Player::Both) => say!("heading-side-moves", side = position.turn()),
        (None, _) if position.is_drop_turn() => say!("heading-you-drop"),
        (None, _) => say!("heading-you-move", side = position.turn()),
    }
}

fn goal(position: Position) -> Sentence {
    match position.turn() {
        Side::Goat => say!("goal-goats", most = position.rules().captures_to_win()),
        Side::Tiger => say!("goal-tigers", most = position.rules().captures_to_win()),
    }
}
