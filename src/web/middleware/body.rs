//! The fields in a request's body: a form, or under `/api/` a JSON object.

use std::error::Error;
use std::{io, iter};

use axum::body::{Body, HttpBody};
use axum::http::request::Parts;
use axum::http::{Method, header};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use serde_json::{Map, Value};

use crate::web::request::{Fields, Problem};
use crate::web::settings::{BODY_LIMIT, Settings};

const JSON: &str = "application/json";
/// What forms, `curl -d` and `fetch` call a form.
const FORMS: [&str; 4] =
    ["application/x-www-form-urlencoded", "text/plain", "application/octet-stream", ""];

/// `None` unless the request is a POST with something in it.
pub(super) async fn read_fields(
    head: &Parts,
    body: Body,
    settings: &Settings,
) -> Result<Option<Fields>, Problem> {
    let header = |name| head.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or("");
    let declared = header(header::CONTENT_LENGTH).parse();
    if declared.unwrap_or(body.size_hint().lower()) > BODY_LIMIT as u64 {
        return Err(Problem::BodyTooLarge);
    }
    if head.method != Method::POST {
        return Ok(None);
    }
    let reading = tokio::time::timeout(settings.body_timeout, read_whole(body));
    let bytes = reading.await.map_err(|_| Problem::BodyStalled)??;

    let encoding = header(header::CONTENT_ENCODING).to_ascii_lowercase();
    let declared = header(header::CONTENT_TYPE).split(';').next().unwrap_or_default();
    // `curl -d '{…}'` calls its JSON a form, in which it would be ignored.
    let is_object = bytes.trim_ascii_start().starts_with(b"{");
    let media_type = if is_object { JSON.into() } else { declared.trim().to_ascii_lowercase() };
    let route = head.uri.path().strip_prefix(settings.base_path.as_str()).unwrap_or_default();
    if bytes.is_empty() {
        Ok(None)
    } else if !["", "identity"].contains(&encoding.as_str()) {
        Err(Problem::BodyUnsupported(encoding))
    } else if FORMS.contains(&media_type.as_str()) {
        let pairs: Vec<_> =
            serde_urlencoded::from_bytes(&bytes).map_err(|_| Problem::BodyMalformed)?;
        Ok(Some(pairs.into_iter().collect()))
    } else if media_type == JSON && route.starts_with("/api/") {
        Ok(Some(json_fields(serde_json::from_slice(&bytes).map_err(|_| Problem::BodyNotJson)?)))
    } else {
        Err(Problem::BodyUnsupported(media_type))
    }
}

/// Copies each frame, since a frame keeps its whole read buffer alive however short it is.
async fn read_whole(body: Body) -> Result<Vec<u8>, Problem> {
    let (mut body, mut bytes) = (Limited::new(body, BODY_LIMIT), Vec::new());
    while let Some(frame) = body.frame().await {
        bytes.extend(&frame.map_err(|error| unread(&*error))?.into_data().unwrap_or_default());
    }
    Ok(bytes)
}

fn unread(error: &(dyn Error + 'static)) -> Problem {
    let mut causes = iter::successors(Some(error), |&cause| cause.source());
    let is_timeout = |it: &io::Error| it.kind() == io::ErrorKind::TimedOut;
    if error.is::<LengthLimitError>() {
        Problem::BodyTooLarge
    } else if causes.any(|cause| cause.downcast_ref().is_some_and(is_timeout)) {
        Problem::BodyStalled
    } else {
        Problem::BodyMalformed
    }
}

/// The fields may stand at the top, or in `snapshot` as an answer has them.
fn json_fields(mut object: Map<String, Value>) -> Fields {
    let snapshot = match object.remove("snapshot") {
        Some(Value::Object(snapshot)) => json_fields(snapshot),
        _ => Fields::default(),
    };
    let field = |(name, value)| match value {
        Value::Null => None,
        Value::String(text) => Some((name, text)),
        other => Some((name, other.to_string())),
    };
    object.into_iter().filter_map(field).collect::<Fields>().or(snapshot)
}
