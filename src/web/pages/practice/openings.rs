//! `/openings`: the five first drops, or one of them with its plans and variations.

use askama::Template;
use axum::response::Response;

use super::setting::{Action, Setting};
use crate::rules::{Move, Position, Round, Rules, Side};
use crate::study::openings::{HORIZON, OPENINGS, Opening, Variation};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::openings::{fields, words};
use crate::web::view::{BoardView, Layout, Mark, Numbering, QueryFields, render, written_moves};

pub(super) struct OpeningsRequest(Option<Opening>);

impl FromFields for OpeningsRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let named =
            |text: &str| Opening::named(text).ok_or_else(|| say!("openings-unknown", text = text));
        fields.read("opening", named).map(Self)
    }
}

#[derive(Template)]
#[template(path = "openings.html")]
struct OpeningsPage<'a> {
    layout: Layout<'a>,
    heading: Sentence,
    introduction: Vec<Sentence>,
    plans: Vec<(Side, Sentence, Sentence)>,
    entries: Vec<Entry>,
    all: Option<Action>,
}

/// An opening or a variation.
struct Entry {
    name: Sentence,
    moves: String,
    board: BoardView,
    text: Vec<Sentence>,
    actions: Vec<Action>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(OpeningsRequest(opening)): Parsed<OpeningsRequest>,
) -> Result<Response, Problem> {
    let heading = opening.map_or(say!("openings-title"), |it| words(it.name, ""));
    let introduction = match opening {
        Some(opening) => vec![cost(opening), say!("openings-still-drawn")],
        None => vec![say!("openings-about"), say!("openings-still-drawn")],
    };
    let plan = |opening: Opening, side: Side| {
        (
            side,
            say!("openings-plan", side = side),
            words(opening.name, &format!("-{}", side.name())),
        )
    };
    let here = opening.map(fields).unwrap_or_default();
    let layout = Layout::new(&context, [heading.clone(), say!("nav-learn")]);
    let shown = opening.map(Opening::position);
    render(&OpeningsPage {
        layout: layout.about(introduction[0].clone(), shown, &context.link("/openings").to(&here)),
        heading,
        introduction,
        plans: opening
            .iter()
            .flat_map(|&it| [plan(it, Side::Goat), plan(it, Side::Tiger)])
            .collect(),
        entries: match opening {
            Some(opening) => opening.variations().iter().map(variation).collect(),
            None => OPENINGS.map(summary).into(),
        },
        all: opening
            .map(|_| Action::new(say!("openings-all"), "/openings", QueryFields::default())),
    })
}

fn cost(opening: Opening) -> Sentence {
    match opening.costs_a_goat_in {
        Some(moves) => say!("openings-costs", moves = moves),
        None => say!("openings-costs-nothing", moves = HORIZON),
    }
}

fn numbered(line: &[Move]) -> String {
    Numbering::new(Round::earliest(Position::start(Rules::Five)), Side::Goat).line(line)
}

fn diagram(position: Position) -> BoardView {
    BoardView::still(position).marking(position.threatened_goats(), Mark::Danger)
}

fn summary(opening: Opening) -> Entry {
    Entry {
        name: words(opening.name, ""),
        moves: numbered(&[opening.first_drop()]),
        board: diagram(opening.position()),
        text: vec![words(opening.name, "-note"), cost(opening)],
        actions: vec![Action::new(say!("openings-open"), "/openings", fields(opening))],
    }
}

fn variation(variation: &Variation) -> Entry {
    let (position, answers) = (variation.position(), &variation.answers);
    let (count, all, lost) = (variation.holding, position.moves().len(), variation.cost);
    let trap = Setting::Practice { theme: None }.fresh(variation.exercise());
    Entry {
        name: words(variation.name, ""),
        moves: numbered(&variation.line),
        board: answers
            .iter()
            .fold(diagram(position), |board, &it| board.pointing(it, Mark::Advised)),
        text: vec![
            words(variation.name, "-note"),
            say!("openings-width", count = count, all = all, lost = lost),
            say!("openings-answers", moves = written_moves(answers)),
            say!("openings-trap", moves = numbered(&variation.trap)),
        ],
        actions: vec![
            Action::new(say!("openings-try-trap"), "/puzzle", trap),
            Action::new(say!("analyse"), "/analysis", QueryFields::setup(position.setup())),
        ],
    }
}
