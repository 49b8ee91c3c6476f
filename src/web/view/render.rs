//! A view model as a response.

use askama::Template;
use axum::http::{HeaderValue, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::web::request::Problem;

/// Room for a whole game page, so that the buffer never grows.
const PAGE_BYTES: usize = 16 * 1024;
/// The same for its headers.
const HEADERS: usize = 10;

pub(in crate::web) fn render(page: &impl Template) -> Result<Response, Problem> {
    let mut html = String::with_capacity(PAGE_BYTES);
    page.render_into(&mut html).map_err(|_| Problem::Internal)?;
    let mut response = Response::new(html.into());
    let headers = response.headers_mut();
    headers.reserve(HEADERS);
    headers.insert(
        header::CONTENT_TYPE,
        const { HeaderValue::from_static("text/html; charset=utf-8") },
    );
    headers.insert(header::VARY, const { HeaderValue::from_static("accept-language") });
    Ok(response)
}

pub(in crate::web) fn render_json(answer: &impl Serialize) -> Result<Response, Problem> {
    let text = serde_json::to_string(answer).map_err(|_| Problem::Internal)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], text).into_response())
}
