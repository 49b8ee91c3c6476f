//! `/board.svg` and `/board.png`: a snapshot as a picture that needs no font.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use resvg::{tiny_skia, usvg};

use crate::rules::{Position, Side};
use crate::web::assets;
use crate::web::pool::Priority;
use crate::web::request::{Parsed, ParsedGame, Problem, RequestContext};
use crate::web::view::{PREVIEW_SIZE, geometry};

const WIDTH: u32 = PREVIEW_SIZE.0;
const HEIGHT: u32 = PREVIEW_SIZE.1;

const LIFETIME: &str = "public, max-age=604800";

#[derive(Template)]
#[template(path = "picture.svg")]
struct Picture {
    position: Position,
}

impl Picture {
    fn svg(position: Position) -> Result<String, Problem> {
        Self { position }.render().map_err(|_| Problem::Internal)
    }

    fn pieces(&self) -> impl Iterator<Item = (&'static str, (i32, i32))> {
        [Side::Goat, Side::Tiger].into_iter().flat_map(|side| {
            self.position.pieces(side).map(move |point| (side.name(), geometry::centre(point)))
        })
    }

    /// The winner, or else the side to move.
    fn featured(&self) -> &'static str {
        self.position.winner().unwrap_or(self.position.turn()).name()
    }
}

pub(super) async fn svg(Parsed(request): Parsed<ParsedGame>) -> Result<Response, Problem> {
    let headers = [(header::CONTENT_TYPE, assets::SVG), (header::CACHE_CONTROL, LIFETIME)];
    Ok((headers, Picture::svg(request.game.position())?).into_response())
}

pub(super) async fn png(
    context: RequestContext,
    Parsed(request): Parsed<ParsedGame>,
) -> Result<Response, Problem> {
    let svg = Picture::svg(request.game.position())?;
    let png = context
        .run_on_pool(Priority::Study, move |_| rasterise(&svg))
        .await?
        .ok_or(Problem::Internal)?;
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
