//! What the social card and the diagram share: the board drawn with no font, and the way to PNG.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use resvg::{tiny_skia, usvg};

use crate::rules::{Board, Side};
use crate::web::assets;
use crate::web::pool::Priority;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::geometry;

const LIFETIME: &str = "public, max-age=604800";

/// The board of [`geometry`] with a margin of 30 all round. It defines `#tiger` and `#goat`.
#[derive(Template)]
#[template(path = "plate.svg")]
pub(super) struct Plate {
    pub(super) board: Board,
    pub(super) is_black_and_white: bool,
}

impl Plate {
    fn pieces(&self) -> impl Iterator<Item = (&'static str, (i32, i32))> {
        let of = |side: Side| move |point| (side.name(), geometry::centre(point));
        self.board.goats().map(of(Side::Goat)).chain(self.board.tigers().map(of(Side::Tiger)))
    }

    fn engraving(&self) -> &'static str {
        assets::FILES.iter().find(|file| file.0 == "plate.svg").map_or("", |file| file.2)
    }

    /// In black and white, each colour of the art goes to the nearer of the two.
    fn inked(&self, art: &str) -> String {
        if !self.is_black_and_white {
            return art.into();
        }
        let mut parts = art.split("\"#");
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |done, part| {
            let (colour, rest) = part.split_once('"').unwrap_or((part, ""));
            // Green carries most of a colour's brightness.
            let is_dark = colour.as_bytes()[colour.len() / 3] < b'6';
            format!("{done}\"{}\"{rest}", if is_dark { "#000" } else { "#fff" })
        })
    }
}

pub(super) fn as_svg(picture: &impl Template) -> Result<Response, Problem> {
    let headers = [(header::CONTENT_TYPE, assets::SVG), (header::CACHE_CONTROL, LIFETIME)];
    Ok((headers, picture.render().map_err(|_| Problem::Internal)?).into_response())
}

pub(super) async fn as_png(
    context: &RequestContext,
    picture: impl Template + Send + 'static,
) -> Result<Response, Problem> {
    let png = context.run_on_pool(Priority::Study, move |_| rasterise(&picture.render().ok()?));
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, LIFETIME)];
    Ok((headers, png.await?.ok_or(Problem::Internal)?).into_response())
}

fn rasterise(svg: &str) -> Option<Vec<u8>> {
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixels = tiny_skia::Pixmap::new(width, height)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());

    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    // The picture is opaque, so its premultiplied pixels are plain RGBA.
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header().ok()?.write_image_data(pixels.data()).ok()?;
    Some(png)
}
