//! What the social card and the diagram share: the board drawn with no font, and the way to PNG.

use askama::Template;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use resvg::{tiny_skia, usvg};
use rustc_hash::FxHashMap;

use crate::rules::{Board, Side};
use crate::web::assets;
use crate::web::pool::Priority;
use crate::web::request::{Problem, RequestContext};
use crate::web::view::geometry;

const LIFETIME: &str = "public, max-age=604800";
/// Enough for every flat colour of the art, and for smooth edges between them.
const COLOURS: usize = 48;

/// The board of [`geometry`] with a margin of 30 all round. It defines `#tiger` and `#goat`.
#[derive(Template)]
#[template(path = "picture.svg")]
pub(super) struct BoardPicture {
    pub(super) board: Board,
    pub(super) is_black_and_white: bool,
}

impl BoardPicture {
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

    // The picture is opaque, so its premultiplied pixels are plain RGBA.
    let (palette, indices) = quantise(pixels.data().as_chunks().0);
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header().ok()?.write_image_data(&indices).ok()?;
    Some(png)
}

/// A palette in RGB, and each pixel's place in it. Each entry is the colour that the earlier ones
/// serve worst. So flat areas keep their exact colours, which color_quant's averaging shifts.
fn quantise(pixels: &[[u8; 4]]) -> (Vec<u8>, Vec<u8>) {
    struct Shade {
        pixels: u64,
        nearest: u8,
        squared_error: u64,
    }
    let runs = || pixels.chunk_by(|a, b| a == b);
    let mut shades = FxHashMap::default();
    for run in runs() {
        let unserved = Shade { pixels: 0, nearest: 0, squared_error: u32::MAX.into() };
        shades.entry(run[0]).or_insert(unserved).pixels += run.len() as u64;
    }
    let mut palette = Vec::new();
    for place in 0..COLOURS.min(shades.len()) as u8 {
        let losses = shades.iter().map(|(&colour, it)| (it.pixels * it.squared_error, colour));
        let (_, chosen) = losses.max().unwrap_or_default();
        palette.extend(&chosen[..3]);
        for (colour, shade) in &mut shades {
            let error =
                colour.iter().zip(chosen).map(|(a, b)| u64::from(a.abs_diff(b)).pow(2)).sum();
            if error < shade.squared_error {
                (shade.nearest, shade.squared_error) = (place, error);
            }
        }
    }
    let indices = runs().flat_map(|run| std::iter::repeat_n(shades[&run[0]].nearest, run.len()));
    (palette, indices.collect())
}
