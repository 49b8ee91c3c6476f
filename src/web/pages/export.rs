//! `/export`: a game as text to copy, and with `format` as a file to download.

use askama::Template;
use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::game::Game;
use crate::notation::{write_fen, write_moves, write_obx, write_pgn};
use crate::web::fields::BadField;
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::view::{Frame, render};
use crate::web::visit::Visiting;
use crate::web::words::{Sentence, say};

#[derive(Template)]
#[template(path = "export.html")]
struct Page<'a> {
    frame: Frame<'a>,
    fields: &'a Written,
    picture: Written,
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

pub(in crate::web) async fn show(Extension(visit): Visiting) -> Result<Response, Problem> {
    let loaded = visit.fields.position_to_study()?;
    let formats = formats(&loaded.game);
    if let Some(format) =
        visit.fields.choice("format", &formats.each_ref().map(|it| (it.name, it)))?
    {
        let text = format.text.clone().map_err(|cause| BadField::new("format", cause))?;
        let disposition = format!("attachment; filename=\"{}\"", file_name(format.extension));
        return Ok(([(header::CONTENT_DISPOSITION, disposition)], text).into_response());
    }
    let (position, fields) = (loaded.game.position(), Written::game(&loaded.game));
    render(&Page {
        frame: Frame::new(&visit, [say!("export")])
            .showing(position, visit.link("/export").to(&fields)),
        fields: &fields,
        picture: Written::setup(position.setup()),
        formats,
        notices: Vec::from_iter(loaded.history_dropped.then(|| say!("notice-history-dropped"))),
    })
}
