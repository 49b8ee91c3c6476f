//! `/export`: a game as text to copy, and with `format` as a file to download.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::game::Game;
use crate::notation::{write_fen, write_moves, write_obx, write_pgn};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, ParsedGame, Problem, RequestContext,
};
use crate::web::view::{Layout, QueryFields, render};

pub(super) struct ExportRequest {
    parsed: ParsedGame,
    download: Option<usize>,
}

impl FromFields for ExportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let parsed = fields.game()?;
        let names = formats(&parsed.game).map(|it| it.name);
        let download = fields.choice("format", &Vec::from_iter(names.into_iter().zip(0..)))?;
        Ok(Self { parsed, download })
    }
}

#[derive(Template)]
#[template(path = "export.html")]
struct ExportPage<'a> {
    layout: Layout<'a>,
    fields: &'a QueryFields,
    picture: QueryFields,
    formats: [Format; 4],
    notices: Vec<Sentence>,
}

struct Format {
    name: &'static str,
    extension: &'static str,
    heading: Sentence,
    download: Sentence,
    /// The text, or why there is none.
    text: Result<String, Sentence>,
}

fn formats(game: &Game) -> [Format; 4] {
    let record = game.record();
    let pgn = match write_pgn(&record) {
        None => Err(say!("export-no-pgn")),
        Some(_) if record.moves.is_empty() => Err(say!("export-no-moves")),
        Some(pgn) => Ok(pgn),
    };
    let format = |name, extension, heading, text| {
        let download = say!("export-download", file = file_name(extension));
        Format { name, extension, heading, download, text }
    };
    [
        format("moves", "txt", say!("export-moves"), Ok(write_moves(&record))),
        format("pgn", "pgn", say!("export-pgn"), pgn),
        format("fen", "fen", say!("export-fen"), Ok(write_fen(&record))),
        format("obx", "obx", say!("export-obx"), Ok(write_obx(&record))),
    ]
}

fn file_name(extension: &str) -> String {
    format!("baghchal.{extension}")
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<ExportRequest>,
) -> Result<Response, Problem> {
    let loaded = request.parsed;
    let context = context.studying(&loaded);
    let formats = formats(&loaded.game);
    if let Some(format) = request.download.map(|place| &formats[place]) {
        let text = format.text.clone().map_err(|cause| BadField::new("format", cause))?;
        let disposition = format!("attachment; filename=\"{}\"", file_name(format.extension));
        return Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response());
    }
    let (position, fields) = (loaded.game.position(), QueryFields::game(&loaded.game));
    render(&ExportPage {
        layout: Layout::new(&context, [say!("export")])
            .showing(position, context.link("/export").to(&fields)),
        fields: &fields,
        picture: QueryFields::setup(position.setup()),
        formats,
        notices: Vec::from_iter(
            loaded.is_history_dropped().then(|| say!("notice-history-dropped")),
        ),
    })
}
