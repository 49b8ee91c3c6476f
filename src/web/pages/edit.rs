//! `/edit`: any position, set up by taps.

use askama::Template;
use axum::Extension;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::rules::{Board, GOATS, Point, Setup, Side};
use crate::web::fields::{BadField, Fields};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::view::{BoardView, Choice, Frame, TOOLS, narration, render};
use crate::web::visit::Visiting;
use crate::web::words::{Sentence, say};

#[derive(Clone, Copy)]
enum Action {
    Clear,
    Reset,
    Play,
    Analyse,
}

const ACTIONS: [(&str, Action); 4] = [
    ("clear", Action::Clear),
    ("reset", Action::Reset),
    ("play", Action::Play),
    ("analyse", Action::Analyse),
];

#[derive(Template)]
#[template(path = "edit.html")]
struct Page<'a> {
    frame: Frame<'a>,
    /// The board. Everything else is in a control.
    hidden: Written,
    board: BoardView,
    /// What the position lacks, or that it is ready.
    state: Sentence,
    is_refused: bool,
    tool: Choice,
    choices: [Choice; 3],
    taken: u8,
    most_taken: u8,
}

pub(in crate::web) async fn show(Extension(visit): Visiting) -> Result<Response, Problem> {
    let fields = &visit.fields;
    let mut setup = read_setup(fields)?;
    let (tool, piece) = fields.choice("tool", &TOOLS.map(|it| (it.0, it)))?.unwrap_or(TOOLS[0]);
    let tapped = fields.read("move", |text| {
        text.parse::<Point>().map_err(|_| say!("illegal-unreadable-point", text = text))
    })?;
    let action = fields.choice("action", &ACTIONS)?;
    let skill = fields.skill()?.unwrap_or(Skill::Newcomer);
    let before = setup;
    match (tapped, action, setup.validate()) {
        (Some(point), ..) => {
            // A second tap takes the piece off again.
            let piece = piece.filter(|_| setup.board.piece_at(point) != piece);
            setup.board = setup.board.with(point, piece);
        }
        (_, Some(Action::Clear), _) => setup.board = Board::default(),
        (_, Some(Action::Reset), _) => {
            setup = Setup { board: Board::START, taken: 0, turn: Side::Goat, ..setup }
        }
        (_, Some(Action::Analyse), Ok(_)) => {
            return Ok(visit.link("/analysis").to(&Written::setup(setup)).redirect());
        }
        (_, Some(Action::Play), Ok(position)) => {
            let game = Game::from(Snapshot {
                player: Player::One(setup.turn),
                skill,
                ..Snapshot::of(position)
            });
            return Ok(visit.link("/play").to(&Written::game(&game)).redirect());
        }
        _ => {}
    }
    if setup != before {
        return Ok(visit
            .link("/edit")
            .to(&Written::setup(setup).with("tool", tool).with("skill", skill.number()))
            .redirect());
    }

    let state = setup.validate().map_or_else(narration::impossible, |position| {
        if position.ending().is_some() {
            narration::state(position)
        } else {
            say!("edit-ready", hand = position.in_hand())
        }
    });
    render(&Page {
        frame: Frame::new(&visit, [state.clone(), say!("nav-edit")]),
        hidden: Written::default().with("boardarray", setup.board),
        board: BoardView::tappable(setup.board),
        state,
        is_refused: matches!(action, Some(Action::Play | Action::Analyse)),
        tool: Choice::Tool(tool),
        choices: [
            Choice::Turn(setup.turn),
            Choice::Rules(setup.rules),
            Choice::skill(&visit, skill),
        ],
        taken: setup.taken,
        most_taken: setup.taken.max(setup.rules.captures_to_win()),
    })
}

/// Any mix of pieces is fine here, and a missing field is as at the start.
fn read_setup(fields: &Fields) -> Result<Setup, BadField> {
    let players_side = match fields.player()? {
        Some(Player::One(side)) => Some(side),
        Some(Player::Both) | None => None,
    };
    Ok(Setup {
        board: fields.board()?.unwrap_or(Board::START),
        taken: fields.number("goatstaken", 0..=GOATS.into())?.unwrap_or(0),
        turn: fields.turn()?.or(players_side).unwrap_or(Side::Goat),
        rules: fields.rules()?,
    })
}
