//! `/edit`: any position, set up and drawn on by taps. `/diagram` is its view for printing.

use askama::Template;
use axum::response::Response;

use crate::engine::Skill;
use crate::game::{Game, Player, Snapshot};
use crate::notation::Keyword;
use crate::rules::{Board, GOATS, Point, PointSet, Rules, Setup, Side};
use crate::web::i18n::{Sentence, reasons, say};
use crate::web::pages::transfer::Drawing;
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::{BoardView, Layout, Mark, QueryFields, RadioGroup, narration, render};

#[derive(Clone, Copy, PartialEq)]
enum EditAction {
    Clear,
    Reset,
    Play,
    Analyse,
    Diagram,
}

impl Keyword for EditAction {
    const WORDS: &[(&str, Self)] = &[
        ("clear", Self::Clear),
        ("reset", Self::Reset),
        ("play", Self::Play),
        ("analyse", Self::Analyse),
        ("diagram", Self::Diagram),
    ];
}

/// What a tap does to a point.
#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Piece(Side),
    Ring,
    Arrow,
    Erase,
}

impl Keyword for Tool {
    const WORDS: &[(&str, Self)] = &[
        ("goat", Self::Piece(Side::Goat)),
        ("tiger", Self::Piece(Side::Tiger)),
        ("ring", Self::Ring),
        ("arrow", Self::Arrow),
        ("erase", Self::Erase),
    ];
}

/// All that the editor's address holds.
#[derive(Clone, PartialEq)]
pub(super) struct Editor {
    setup: Setup,
    drawing: Drawing,
    tool: Tool,
    /// Where an arrow that is half drawn begins.
    tail: Option<Point>,
    /// The opponent, the ban and the coach.
    settings: Snapshot,
}

/// Any mix of pieces is fine here, and a missing field is as at the start.
impl FromFields for Editor {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let players_side = fields.keyword("player")?.and_then(Player::side);
        let tool = fields.keyword("tool")?.unwrap_or(Tool::Piece(Side::Goat));
        let (settings, board) = (fields.settings(Skill::Newcomer)?, fields.board()?);
        Ok(Self {
            setup: Setup {
                board: board.unwrap_or(Board::START),
                taken: fields.number("goatstaken", 0..=GOATS.into())?.unwrap_or(0),
                turn: fields.keyword("turn")?.or(players_side).unwrap_or(Side::Goat),
                rules: if board.is_some() { fields.rules()? } else { settings.position.rules() },
            },
            drawing: Drawing::from_fields(fields)?,
            tool,
            tail: read_point(fields, "tail")?.filter(|_| tool == Tool::Arrow),
            settings,
        })
    }
}

fn read_point(fields: &Fields, name: &'static str) -> Result<Option<Point>, BadField> {
    fields
        .read(name, |text| text.parse().map_err(|_| say!("illegal-unreadable-point", text = text)))
}

impl Editor {
    /// Doing the same again undoes it.
    fn tap(&mut self, point: Point) -> Result<(), Sentence> {
        let board = self.setup.board;
        match (self.tool, self.tail.take()) {
            (Tool::Piece(side), _) => {
                let piece = Some(side).filter(|_| board.piece_at(point) != Some(side));
                self.setup.board = board.with(point, piece);
            }
            (Tool::Ring, _) => self.drawing = self.drawing.toggled([point, point])?,
            (Tool::Arrow, None) => self.tail = Some(point),
            (Tool::Arrow, Some(tail)) if tail == point => {}
            (Tool::Arrow, Some(tail)) => self.drawing = self.drawing.toggled([tail, point])?,
            (Tool::Erase, _) => {
                self.setup.board = board.with(point, None);
                self.drawing.erase(point);
            }
        }
        Ok(())
    }

    fn start_over(&mut self, setup: Setup) {
        (self.setup, self.drawing, self.tail) = (setup, Drawing::default(), None);
    }

    /// Adds what is drawn to `fields`.
    fn drawn_on(&self, fields: QueryFields) -> QueryFields {
        let fields = fields.with_if(!self.drawing.is_empty(), "arrows", &self.drawing);
        fields.with_if(self.tail.is_some(), "tail", self.tail.map_or("", Point::name))
    }

    fn picture(&self) -> QueryFields {
        self.drawn_on(QueryFields::default().with("boardarray", self.setup.board))
    }

    fn fields(&self) -> QueryFields {
        let fields = self.drawn_on(QueryFields::setup(self.setup)).with("tool", self.tool.word());
        let Snapshot { skill, repeats, is_coached, .. } = self.settings;
        fields
            .with("skill", skill)
            .with("repeats", repeats.word())
            .with("coach", u8::from(is_coached))
    }

    fn shapes(&self) -> Option<Sentence> {
        let shapes = self.drawing.to_string().replace(',', ", ");
        (!shapes.is_empty()).then(|| say!("diagram-shapes", shapes = shapes))
    }

    fn board(&self) -> BoardView {
        let tail = PointSet::from_iter(self.tail);
        let mut board = BoardView::tappable(self.setup.board).marking(tail, Mark::Latest);
        board.arrows.extend(self.drawing.paths().map(|path| ("advised", path)));
        board
    }
}

pub(super) struct EditRequest {
    editor: Editor,
    tapped: Option<Point>,
    action: Option<EditAction>,
}

impl FromFields for EditRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let (editor, tapped) = (Editor::from_fields(fields)?, read_point(fields, "move")?);
        Ok(Self { editor, tapped, action: fields.keyword("action")? })
    }
}

#[derive(Template)]
#[template(path = "edit.html")]
struct EditPage<'a> {
    layout: Layout<'a>,
    /// The board and what is drawn on it. Everything else is in a control.
    hidden: QueryFields,
    board: BoardView,
    /// What the position lacks, or that it is ready.
    state: Vec<Sentence>,
    is_refused: bool,
    shapes: Option<Sentence>,
    tool: RadioGroup,
    turn: RadioGroup,
    more: [RadioGroup; 3],
    taken: u8,
    most_taken: u8,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(EditRequest { editor: sent, tapped, action }): Parsed<EditRequest>,
) -> Result<Response, Problem> {
    let Snapshot { skill, repeats, is_coached, .. } = sent.settings;
    let game = |it| Game::from(Snapshot { skill, repeats, is_coached, ..Snapshot::of(it) });
    let (mut editor, setup, mut refusal) = (sent.clone(), sent.setup, None);
    let go = |route, fields| Ok(context.link(route).to(&fields).redirect());
    match (tapped, action, setup.validate()) {
        (Some(point), ..) => refusal = editor.tap(point).err(),
        (_, Some(EditAction::Clear), _) => {
            editor.start_over(Setup { board: Board::default(), ..setup });
        }
        (_, Some(EditAction::Reset), _) => {
            editor.start_over(Setup { board: Board::START, taken: 0, turn: Side::Goat, ..setup });
        }
        (_, Some(EditAction::Diagram), _) => {
            return go("/diagram", Editor { tail: None, ..editor }.fields());
        }
        (_, Some(_), Err(fault)) => refusal = Some(reasons::impossible(fault)),
        (_, Some(EditAction::Analyse), Ok(position)) => {
            return go("/analysis", QueryFields::line(&game(position)));
        }
        (_, Some(EditAction::Play), Ok(position)) => {
            let game = game(position).played_by(Player::One(setup.turn), skill);
            return go("/play", QueryFields::game(&game));
        }
        (None, None, _) => {}
    }
    if editor != sent && refusal.is_none() {
        return go("/edit", editor.fields());
    }

    let is_refused = refusal.is_some();
    let prompt = editor.tail.map(|point| say!("edit-arrow-from", point = point));
    let state = match (refusal.or(prompt), setup.validate()) {
        (Some(news), _) => vec![news],
        (_, Err(fault)) => vec![reasons::impossible(fault)],
        (_, Ok(position)) => vec![narration::counts(position), narration::state(position)],
    };
    let tools = [
        (Tool::Piece(Side::Goat), say!("edit-goat")),
        (Tool::Piece(Side::Tiger), say!("edit-tiger")),
        (Tool::Ring, say!("edit-ring")),
        (Tool::Arrow, say!("edit-arrow")),
        (Tool::Erase, say!("edit-erase")),
    ];
    render(&EditPage {
        layout: Layout::new(&context, [&state[..], &[say!("nav-edit")]].concat()),
        hidden: editor.picture().with("coach", u8::from(is_coached)),
        board: editor.board(),
        state,
        is_refused,
        shapes: editor.shapes(),
        tool: RadioGroup::new("tool", say!("edit-tool"), editor.tool, tools),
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

#[derive(Template)]
#[template(path = "diagram.html")]
struct DiagramPage<'a> {
    layout: Layout<'a>,
    picture: QueryFields,
    in_words: Vec<Sentence>,
    editor: QueryFields,
}

pub(super) async fn print_view(
    context: RequestContext,
    Parsed(editor): Parsed<Editor>,
) -> Result<Response, Problem> {
    let pieces = narration::pieces(editor.setup.board);
    render(&DiagramPage {
        layout: Layout::new(&context, [say!("edit-diagram")]),
        picture: editor.picture(),
        in_words: pieces.into_iter().chain(editor.shapes()).collect(),
        editor: editor.fields(),
    })
}
