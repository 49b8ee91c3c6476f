//! View models that several pages share.

mod board;
mod cell;
mod choice;
mod frame;
pub(super) mod geometry;
mod move_list;
pub(super) mod narration;
pub(super) mod puzzle_words;
pub(super) mod verdict;

use askama::Template;
use axum::http::{HeaderValue, header};
use axum::response::Response;

pub(super) use board::BoardView;
pub(super) use cell::Mark;
pub(super) use choice::{Choice, TOOLS};
pub(super) use frame::Frame;
pub(super) use move_list::{MoveList, written_move, written_moves};

use super::problem::Problem;

/// Room for a whole game page, so that the buffer never grows.
const PAGE_BYTES: usize = 16 * 1024;

pub(super) fn render(page: &impl Template) -> Result<Response, Problem> {
    let mut html = String::with_capacity(PAGE_BYTES);
    page.render_into(&mut html).map_err(|_| Problem::Internal)?;
    let mut response = Response::new(html.into());
    let headers = response.headers_mut();
    headers.insert(
        header::CONTENT_TYPE,
        const { HeaderValue::from_static("text/html; charset=utf-8") },
    );
    headers.insert(header::VARY, const { HeaderValue::from_static("accept-language") });
    Ok(response)
}
