//! `/board.svg` and `/board.png`: a snapshot as a picture that needs no font.

use askama::Template;
use axum::Extension;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use resvg::{tiny_skia, usvg};

use crate::rules::{Position, Side};
use crate::web::assets;
use crate::web::problem::Problem;
use crate::web::view::geometry;
use crate::web::visit::{Visit, Visiting};
use crate::web::words::side_name;

/// The size that chat apps show whole.
pub(in crate::web) const WIDTH: u32 = 1200;
pub(in crate::web) const HEIGHT: u32 = 630;

const LIFETIME: &str = "public, max-age=604800";

#[derive(Template)]
#[template(path = "picture.svg")]
struct Picture {
    position: Position,
}

impl Picture {
    fn svg(visit: &Visit) -> Result<String, Problem> {
        let position = visit.fields.position_to_study()?.game.position();
        Self { position }.render().map_err(|_| Problem::Internal)
    }

    fn pieces(&self) -> impl Iterator<Item = (&'static str, (i32, i32))> {
        [Side::Goat, Side::Tiger].into_iter().flat_map(|side| {
            self.position.pieces(side).map(move |point| (side_name(side), geometry::centre(point)))
        })
    }

    /// The winner, or else the side to move.
    fn featured(&self) -> &'static str {
        side_name(self.position.winner().unwrap_or(self.position.turn()))
    }
}

pub(in crate::web) async fn svg(Extension(visit): Visiting) -> Result<Response, Problem> {
    let headers = [(header::CONTENT_TYPE, assets::SVG), (header::CACHE_CONTROL, LIFETIME)];
    Ok((headers, Picture::svg(&visit)?).into_response())
}

pub(in crate::web) async fn png(Extension(visit): Visiting) -> Result<Response, Problem> {
    let svg = Picture::svg(&visit)?;
    let png = visit.think(move |_| rasterise(&svg)).await?.ok_or(Problem::Internal)?;
    Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, LIFETIME)], png)
        .into_response())
}

fn rasterise(svg: &str) -> Option<Vec<u8>> {
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let mut pixels = tiny_skia::Pixmap::new(WIDTH, HEIGHT)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, WIDTH, HEIGHT);
    // The picture is opaque, so its premultiplied pixels are plain RGBA.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().ok()?.write_image_data(pixels.data()).ok()?;
    Some(png)
}
