//! `/export`: a game as text to copy, and with `format` as a file to download.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::game::{Game, GameEnd};
use crate::notation::import::{AssumedRules, Imported, read_text};
use crate::notation::{Keyword, Record, write_fen, write_moves, write_obx, write_pgn};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, ParsedGame, Problem, RequestContext,
};
use crate::web::view::{Layout, QueryFields, history_notice, render};

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Moves,
    Pgn,
    Fen,
    Obx,
}

impl Keyword for Format {
    const WORDS: &[(&str, Self)] =
        &[("moves", Self::Moves), ("pgn", Self::Pgn), ("fen", Self::Fen), ("obx", Self::Obx)];
}

impl Format {
    fn heading(self) -> Sentence {
        match self {
            Self::Moves => say!("export-moves"),
            Self::Pgn => say!("export-pgn"),
            Self::Fen => say!("export-fen"),
            Self::Obx => say!("export-obx"),
        }
    }

    fn file_name(self) -> String {
        format!("baghchal.{}", if self == Self::Moves { "txt" } else { self.word() })
    }

    /// The text, or why there is none.
    fn write(self, record: &Record) -> Result<String, Sentence> {
        match self {
            Self::Moves => Ok(write_moves(record)),
            Self::Pgn => match write_pgn(record) {
                None => Err(say!("export-no-pgn")),
                Some(_) if record.moves.is_empty() => Err(say!("export-no-moves")),
                Some(pgn) => Ok(pgn),
            },
            Self::Fen => Ok(write_fen(record)),
            Self::Obx => Ok(write_obx(record)),
        }
    }
}

pub(super) struct ExportRequest {
    parsed: ParsedGame,
    download: Option<Format>,
}

impl FromFields for ExportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Ok(Self { parsed: fields.game()?, download: fields.keyword("format")? })
    }
}

#[derive(Template)]
#[template(path = "export.html")]
struct ExportPage<'a> {
    layout: Layout<'a>,
    fields: &'a QueryFields,
    card: QueryFields,
    diagram: QueryFields,
    sections: Vec<ExportSection>,
    notices: Vec<Sentence>,
}

struct ExportSection {
    format: Format,
    download: Sentence,
    text: Result<String, Sentence>,
    losses: Vec<Sentence>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(ExportRequest { parsed, download }): Parsed<ExportRequest>,
) -> Result<Response, Problem> {
    let (game, record) = (&parsed.game, parsed.game.record());
    if let Some(format) = download {
        let text = format.write(&record).map_err(|cause| BadField::new("format", cause))?;
        let disposition = format!("attachment; filename=\"{}\"", format.file_name());
        return Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response());
    }
    let section = |&(_, format): &(_, Format)| {
        let text = format.write(&record);
        let losses = text.as_ref().map_or(Vec::new(), |text| losses(game, text));
        let download = say!("export-download", file = format.file_name());
        ExportSection { format, download, text, losses }
    };
    let context = context.studying(&parsed);
    let (position, fields) = (game.position(), QueryFields::game(game));
    render(&ExportPage {
        layout: Layout::new(&context, [say!("export")])
            .showing_game(game, context.link("/export").to(&fields)),
        fields: &fields,
        card: QueryFields::card(game),
        diagram: QueryFields::default().with("boardarray", position.board()),
        sections: Format::WORDS.iter().map(section).collect(),
        notices: Vec::from_iter(history_notice(&parsed.notices)),
    })
}

/// What `text` cannot hold of `game`, found by importing it.
fn losses(game: &Game, text: &str) -> Vec<Sentence> {
    let Ok(Imported::Game(record, _)) = read_text(text, AssumedRules::default()) else {
        return Vec::new();
    };
    let copy = Game::from(record);
    let result = |game: &Game| game.end().map(GameEnd::result);
    let losses = [
        (copy.position().rules() != game.position().rules(), say!("export-loses-rules")),
        (copy.snapshot().repeats != game.snapshot().repeats, say!("export-loses-ban")),
        (result(&copy) != result(game), say!("export-loses-result")),
    ];
    losses.into_iter().filter_map(|(is_lost, loss)| is_lost.then_some(loss)).collect()
}
