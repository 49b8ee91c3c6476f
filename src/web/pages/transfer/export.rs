//! `/export`: a game as text to copy, and with `format` as a file to download.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::game::{Game, GameEnd};
use crate::notation::import::{AssumedRules, Imported, read_text};
use crate::notation::{
    Keyword, Record, write_fen, write_marked_moves, write_marked_pgn, write_obx,
};
use crate::study::coach::Review;
use crate::web::i18n::{Sentence, say};
use crate::web::pages::study::{symbol, with_model_notes};
use crate::web::pool::Priority;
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
    fn write(self, record: &Record, marks: &[&str]) -> Result<String, Sentence> {
        match self {
            Self::Moves => Ok(write_marked_moves(record, marks)),
            Self::Pgn => match write_marked_pgn(record, marks) {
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
    has_marks: bool,
}

impl FromFields for ExportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Ok(Self {
            parsed: fields.game()?,
            download: fields.keyword("format")?,
            has_marks: fields.is_on("marks"),
        })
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
    has_marks: bool,
    has_moves: bool,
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
    Parsed(ExportRequest { parsed, download, has_marks }): Parsed<ExportRequest>,
) -> Result<Response, Problem> {
    let game = &parsed.game;
    let (record, mut marks) = (with_model_notes(game, context.language).record(), Vec::new());
    if has_marks {
        let game = game.clone();
        let review = context.run_on_pool(Priority::Study, move |engine| Review::of(&game, engine));
        marks.extend(review.await?.judgements.iter().map(symbol));
    }
    if let Some(format) = download {
        let text = format.write(&record, &marks).map_err(|cause| BadField::new("format", cause))?;
        let disposition = format!("attachment; filename=\"{}\"", format.file_name());
        return Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response());
    }
    let section = |&(_, format): &(_, Format)| {
        let text = format.write(&record, &marks);
        let losses = text.as_ref().map_or(Vec::new(), |text| losses(game, text));
        let download = say!("export-download", file = format.file_name());
        ExportSection { format, download, text, losses }
    };
    let context = context.studying(&parsed);
    let (position, fields) = (game.position(), QueryFields::game(game));
    let here = fields.clone().with_if(has_marks, "marks", 1);
    render(&ExportPage {
        layout: Layout::new(&context, [say!("export")])
            .showing_game(game, context.link("/export").to(&here)),
        fields: &fields,
        card: QueryFields::card(game),
        diagram: QueryFields::default().with("boardarray", position.board()),
        sections: Format::WORDS.iter().map(section).collect(),
        has_marks,
        has_moves: !game.moves().is_empty(),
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
