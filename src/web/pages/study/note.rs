//! `/note`: writing a note on the move after the first `ply`, or with no `ply` the players' names
//! and a note on the whole game.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::models::with_model_notes;
use crate::notation::Annotations;
use crate::rules::Side;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, ParsedGame, Problem, RequestContext, check_limits,
};
use crate::web::view::{BoardView, Layout, Link, Mark, Numbering, QueryFields, render};

const SIDES: [Side; 2] = [Side::Goat, Side::Tiger];

pub(super) struct NoteRequest {
    parsed: ParsedGame,
    ply: Option<usize>,
    /// What is in each box, once the form has been sent.
    note: Option<String>,
    names: [Option<String>; 2],
}

impl FromFields for NoteRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let parsed = fields.game()?;
        let last_move = parsed.game.moves().len().checked_sub(1);
        let ply = last_move.map(|last| fields.number("ply", 0..=last as u32)).transpose()?;
        let typed =
            |name| Ok(fields.names(name).then_some(fields.text(name)?.unwrap_or("").into()));
        let [goat, tiger] = SIDES.map(|side| typed(side.name()));
        Ok(Self { parsed, ply: ply.flatten(), note: typed("note")?, names: [goat?, tiger?] })
    }
}

#[derive(Template)]
#[template(path = "note.html")]
struct NotePage<'a> {
    layout: Layout<'a>,
    heading: Sentence,
    fault: Option<Sentence>,
    board: BoardView,
    /// Each box's field, label and text.
    names: Vec<(&'static str, Sentence, String)>,
    note: String,
    room: Option<Sentence>,
    target: Link<'a>,
    review: Link<'a>,
}

pub(super) async fn write(
    context: RequestContext,
    Parsed(NoteRequest { parsed, ply, note, names }): Parsed<NoteRequest>,
) -> Result<Response, Problem> {
    let (context, game) = (context.studying(&parsed), parsed.game);
    let (mut annotations, place) = (
        with_model_notes(&game, context.language).annotations().clone(),
        ply.map_or(0, |ply| ply + 1),
    );
    let at_step = |fields: QueryFields| fields.with_if(ply.is_some(), "ply", ply.unwrap_or(0));
    for (side, name) in SIDES.into_iter().zip(&names) {
        name.iter().for_each(|name| annotations.set_name(side, name));
    }
    note.iter().for_each(|note| annotations.set_note(place, note));
    let fault = check_limits(&annotations).err();
    if note.is_some() && fault.is_none() {
        let fields = at_step(QueryFields::game(&game.annotated(&annotations)));
        return Ok(context.link("/review").to(&fields).redirect());
    }

    let position = ply.map_or(game.position(), |ply| game.position_at(ply));
    let (mut heading, mut board) = (say!("note-on-game"), BoardView::still(position));
    if let Some(ply) = ply {
        let made = game.moves()[ply];
        let name = Numbering::new(game.round_at(ply), position.turn()).name(0, made);
        (heading, board) = (say!("note-on-move", made = name), board.pointing(made, Mark::Played));
    }
    let name_box = |side: Side| {
        let name = annotations.name(side).unwrap_or_default().into();
        (side.name(), say!("note-player", side = side), name)
    };
    let fields = at_step(QueryFields::game(&game));
    let status = if fault.is_some() { StatusCode::BAD_REQUEST } else { StatusCode::OK };
    let page = NotePage {
        layout: Layout::new(&context, fault.clone().into_iter().chain([heading.clone()])),
        heading,
        fault,
        board,
        names: SIDES.into_iter().filter(|_| ply.is_none()).map(name_box).collect(),
        note: note.or(annotations.note(place).map(String::from)).unwrap_or_default(),
        room: room(annotations, place),
        target: context.link("/note").to(&fields),
        review: context.link("/review").to(&fields),
    };
    Ok((status, render(&page)?).into_response())
}

/// How long the note at `place` may be, beside all the others.
fn room(mut annotations: Annotations, place: usize) -> Option<Sentence> {
    annotations.set_note(place, ".");
    Some(say!("note-room", count = annotations.room().ok()? + 1))
}
