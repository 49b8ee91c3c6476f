//! `/diagram.svg` and `/diagram.png`: a square board with any pieces, arrows and rings.

use std::ops::RangeInclusive;

use askama::Template;
use axum::response::Response;

use super::drawing::Drawing;
use super::picture::{BoardPicture, as_png, as_svg};
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, Problem, RequestContext, required,
};

/// In pixels. The largest prints 17 cm wide at 300 to the inch.
const SIZES: RangeInclusive<u32> = 100..=2000;
const DEFAULT_SIZE: u32 = 600;

#[derive(Template)]
#[template(path = "diagram.svg")]
pub(super) struct Diagram {
    picture: BoardPicture,
    size: u32,
    drawing: Drawing,
}

impl FromFields for Diagram {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let board = required("boardarray", fields.board()?)?;
        Ok(Self {
            picture: BoardPicture { board, is_black_and_white: fields.is_on("bw") },
            size: fields.number("size", SIZES)?.unwrap_or(DEFAULT_SIZE),
            drawing: Drawing::from_fields(fields)?,
        })
    }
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
