//! Responses that hyper does not send for us: CGI's, and the refusal of an overlong head.

use std::io::{self, Write};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::BodyExt;

use crate::web;

/// A status in plain text, for when there is no request or no router to make a page.
pub(super) fn bare(status: StatusCode) -> Response {
    let text = format!("{status}\n");
    let mut response = (status, [(header::CONTENT_LENGTH, text.len())], text).into_response();
    web::secure(response.headers_mut());
    response
}

/// HTTP and CGI differ only in the word before the status: `HTTP/1.1` or `Status:`.
pub(super) async fn encode(first_word: &str, response: Response) -> io::Result<Vec<u8>> {
    let (head, body) = response.into_parts();
    let body = body.collect().await.map_err(io::Error::other)?.to_bytes();
    let mut bytes = Vec::new();
    write!(bytes, "{first_word} {}\r\n", head.status)?;
    for (name, value) in &head.headers {
        bytes.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    bytes.extend(b"\r\n");
    bytes.extend(body);
    Ok(bytes)
}
