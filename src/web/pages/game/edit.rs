//! `/edit`: any position, set up by taps.

use askama::Template;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::notation::Keyword;
use crate::rules::{Board, GOATS, Point, Repeats, Rules, Setup, Side};
use crate::web::i18n::{Sentence, reasons, say};
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::{BoardView, Layout, QueryFields, RadioGroup, narration, render};

#[derive(Clone, Copy, PartialEq)]
enum EditAction {
    Clear,
    Reset,
    Play,
    Analyse,
}

impl Keyword for EditAction {
    const WORDS: &[(&str, Self)] = &[
        ("clear", Self::Clear),
        ("reset", Self::Reset),
        ("play", Self::Play),
        ("analyse", Self::Analyse),
    ];
}

/// What a tap puts on a point.
#[derive(Clone, Copy, PartialEq)]
struct Tool(Option<Side>);

impl Tool {
    const GOAT: Self = Self(Some(Side::Goat));
    const TIGER: Self = Self(Some(Side::Tiger));
    const ERASE: Self = Self(None);
}

impl Keyword for Tool {
    const WORDS: &[(&str, Self)] =
        &[("goat", Self::GOAT), ("tiger", Self::TIGER), ("erase", Self::ERASE)];
}

pub(super) struct EditRequest {
    setup: Setup,
    tool: Tool,
    tapped: Option<Point>,
    action: Option<EditAction>,
    skill: Option<Skill>,
    repeats: Option<Repeats>,
}

/// Any mix of pieces is fine here, and a missing field is as at the start.
impl FromFields for EditRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let players_side = fields.keyword("player")?.and_then(Player::side);
        Ok(Self {
            setup: Setup {
                board: fields.board()?.unwrap_or(Board::START),
                taken: fields.number("goatstaken", 0..=GOATS.into())?.unwrap_or(0),
                turn: fields.keyword("turn")?.or(players_side).unwrap_or(Side::Goat),
                rules: fields.rules()?,
            },
            tool: fields.keyword("tool")?.unwrap_or(Tool::GOAT),
            tapped: fields.read("move", |text| {
                text.parse().map_err(|_| say!("illegal-unreadable-point", text = text))
            })?,
            action: fields.keyword("action")?,
            skill: fields.skill()?,
            repeats: fields.keyword("repeats")?,
        })
    }
}

#[derive(Template)]
#[template(path = "edit.html")]
struct EditPage<'a> {
    layout: Layout<'a>,
    /// The board. Everything else is in a control.
    hidden: QueryFields,
    board: BoardView,
    /// What the position lacks, or that it is ready.
    state: Vec<Sentence>,
    is_refused: bool,
    tool: RadioGroup,
    turn: RadioGroup,
    more: [RadioGroup; 3],
    taken: u8,
    most_taken: u8,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<EditRequest>,
) -> Result<Response, Problem> {
    let EditRequest { mut setup, tool, tapped, action, skill, repeats } = request;
    let left = context.game_left().map(|game| game.snapshot());
    let skill = skill.or(left.map(|it| it.skill)).unwrap_or(Skill::Newcomer);
    let repeats = repeats.or(left.map(|it| it.repeats)).unwrap_or_default();
    match (tapped, action, setup.validate()) {
        (Some(point), ..) => {
            // A second tap takes the piece off again.
            let piece = tool.0.filter(|_| setup.board.piece_at(point) != tool.0);
            setup.board = setup.board.with(point, piece);
        }
        (_, Some(EditAction::Clear), _) => setup.board = Board::default(),
        (_, Some(EditAction::Reset), _) => {
            setup = Setup { board: Board::START, taken: 0, turn: Side::Goat, ..setup }
        }
        (_, Some(EditAction::Analyse), Ok(_)) => {
            return Ok(context.link("/analysis").to(&QueryFields::setup(setup)).redirect());
        }
        (_, Some(EditAction::Play), Ok(position)) => {
            let player = Player::One(setup.turn);
            let game = Game::from(Snapshot { player, skill, repeats, ..Snapshot::of(position) });
            return Ok(context.link("/play").to(&QueryFields::game(&game)).redirect());
        }
        _ => {}
    }
    if setup != request.setup {
        let fields = QueryFields::setup(setup).with("tool", tool.word()).with("skill", skill);
        let fields = fields.with("repeats", repeats.word());
        return Ok(context.link("/edit").to(&fields).redirect());
    }

    let state = match setup.validate() {
        Err(fault) => vec![reasons::impossible(fault)],
        Ok(position) => vec![narration::counts(position), narration::state(position)],
    };
    let tools = [
        (Tool::GOAT, say!("edit-goat")),
        (Tool::TIGER, say!("edit-tiger")),
        (Tool::ERASE, say!("edit-erase")),
    ];
    render(&EditPage {
        layout: Layout::new(&context, [&state[..], &[say!("nav-edit")]].concat()),
        hidden: QueryFields::default().with("boardarray", setup.board),
        board: BoardView::tappable(setup.board),
        state,
        is_refused: matches!(action, Some(EditAction::Play | EditAction::Analyse)),
        tool: RadioGroup::new("tool", say!("edit-tool"), tool, tools),
        turn: RadioGroup::turn(setup.turn),
        more: [
            RadioGroup::skill(skill, context.perfect_play(Rules::Five)),
            RadioGroup::rules(setup.rules),
            RadioGroup::repeats(repeats),
        ],
        taken: setup.taken,
        most_taken: setup.taken.max(setup.rules.captures_to_win()),
    })
}
