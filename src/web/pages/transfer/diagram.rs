//! `/diagram.svg` and `/diagram.png`: a square board with any pieces, arrows and rings.

use std::ops::RangeInclusive;

use askama::Template;
use axum::response::Response;

use super::plate::{Plate, as_png, as_svg};
use crate::rules::{Point, Proposal};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, Problem, RequestContext, required,
};
use crate::web::view::geometry;

/// In pixels. The largest prints 17 cm wide at 300 to the inch.
const SIZES: RangeInclusive<u32> = 100..=2000;
const DEFAULT_SIZE: u32 = 600;
const MOST_MARKS: usize = 50;

#[derive(Template)]
#[template(path = "diagram.svg")]
pub(super) struct Diagram {
    plate: Plate,
    size: u32,
    /// One point is a ring, and two are an arrow.
    marks: Vec<Proposal>,
}

impl FromFields for Diagram {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let board = required("boardarray", fields.board()?)?;
        Ok(Self {
            plate: Plate { board, is_black_and_white: fields.is_on("bw") },
            size: fields.number("size", SIZES)?.unwrap_or(DEFAULT_SIZE),
            marks: fields.read("arrows", read_marks)?.unwrap_or_default(),
        })
    }
}

fn read_marks(text: &str) -> Result<Vec<Proposal>, Sentence> {
    let marks = text.split([',', ';', ' ']).filter(|mark| !mark.is_empty());
    if marks.clone().count() > MOST_MARKS {
        return Err(say!("diagram-too-many", most = MOST_MARKS));
    }
    marks.map(|mark| mark.parse().map_err(|_| say!("diagram-unreadable", text = mark))).collect()
}

impl Diagram {
    fn rings(&self) -> impl Iterator<Item = (i32, i32)> {
        let rings = self.marks.iter().filter(|mark| tail(mark).is_none());
        rings.map(|mark| geometry::centre(mark.to))
    }

    fn arrows(&self) -> impl Iterator<Item = String> {
        self.marks.iter().filter_map(|mark| Some(geometry::arrow(tail(mark)?, mark.to)))
    }
}

fn tail(mark: &Proposal) -> Option<Point> {
    mark.from.filter(|&from| from != mark.to)
}

pub(super) async fn svg(Parsed(diagram): Parsed<Diagram>) -> Result<Response, Problem> {
    as_svg(&diagram)
}

pub(super) async fn png(
    context: RequestContext,
    Parsed(diagram): Parsed<Diagram>,
) -> Result<Response, Problem> {
    as_png(&context, diagram).await
}
