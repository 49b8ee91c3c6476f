//! The one place where a problem gets its status and its words, as a page or as JSON.

use askama::Template;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::notation::link::BadCode;
use crate::web::i18n::{Language, Sentence, reasons, say};
use crate::web::request::{Problem, RequestContext, Resend};
use crate::web::settings::{BODY_LIMIT, URL_LIMIT};
use crate::web::view::{Layout, render, render_json};

#[derive(Template)]
#[template(path = "problem.html")]
struct ProblemPage<'a> {
    layout: Layout<'a>,
    heading: Sentence,
    cause: Vec<Sentence>,
    /// Requests that keep the game, and their buttons' labels.
    onward: Vec<(Resend, Sentence)>,
}

fn status_and_words(problem: &Problem) -> (StatusCode, Sentence, Sentence) {
    let refused = |status, cause| (status, say!("problem-refused"), cause);
    match problem {
        Problem::Field(bad, _) => {
            (StatusCode::BAD_REQUEST, say!("problem-field", field = bad.name), bad.cause.clone())
        }
        Problem::Move(refusal) => (
            StatusCode::UNPROCESSABLE_ENTITY,
            say!("problem-field", field = "move"),
            reasons::refusal(refusal),
        ),
        Problem::Code(fault) => (
            StatusCode::BAD_REQUEST,
            say!("problem-link"),
            match fault {
                BadCode::Damaged => say!("problem-code-damaged"),
                BadCode::Newer => say!("problem-code-newer"),
            },
        ),
        Problem::NotFound => {
            (StatusCode::NOT_FOUND, say!("problem-not-found"), say!("problem-not-found-cause"))
        }
        Problem::WrongMethod => refused(StatusCode::METHOD_NOT_ALLOWED, say!("problem-method")),
        Problem::BodyStalled => refused(StatusCode::REQUEST_TIMEOUT, say!("problem-stalled")),
        Problem::BodyMalformed => refused(StatusCode::BAD_REQUEST, say!("problem-malformed")),
        Problem::BodyNotJson => refused(StatusCode::BAD_REQUEST, say!("problem-json")),
        Problem::BodyUnsupported(kind) => {
            refused(StatusCode::UNSUPPORTED_MEDIA_TYPE, say!("problem-media", text = kind.as_str()))
        }
        Problem::BodyTooLarge => refused(
            StatusCode::PAYLOAD_TOO_LARGE,
            say!("problem-body", kilobytes = BODY_LIMIT / 1024),
        ),
        Problem::UrlTooLong => {
            refused(StatusCode::URI_TOO_LONG, say!("problem-url", kilobytes = URL_LIMIT / 1024))
        }
        Problem::Busy => {
            (StatusCode::SERVICE_UNAVAILABLE, say!("problem-busy"), say!("problem-busy-cause"))
        }
        Problem::Internal => (
            StatusCode::INTERNAL_SERVER_ERROR,
            say!("problem-internal"),
            say!("problem-internal-cause"),
        ),
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        match RequestContext::current() {
            Some(context) => explain(self, &context),
            None => status_and_words(&self).0.into_response(),
        }
    }
}

fn explain(problem: Problem, context: &RequestContext) -> Response {
    let (status, heading, cause) = status_and_words(&problem);
    let advice = match problem {
        Problem::Busy => Some((header::RETRY_AFTER, "2")),
        // The rest of the request is unread, so the connection cannot carry another.
        Problem::BodyStalled
        | Problem::BodyMalformed
        | Problem::BodyTooLarge
        | Problem::UrlTooLong => Some((header::CONNECTION, "close")),
        _ => None,
    };
    let mut response = if context.is_api() {
        let error = [heading, cause].map(|it| Language::ENGLISH.plain(&it)).join(" ");
        render_json(&serde_json::json!({ "error": error }))
    } else {
        let (heading, cause, onward) = match problem {
            Problem::Field(_, mended) => (say!("problem-link"), vec![heading, cause], mended),
            Problem::Busy | Problem::Internal => {
                (heading, vec![cause], vec![(context.resend(), say!("try-again"))])
            }
            _ => (heading, vec![cause], Vec::new()),
        };
        render(&ProblemPage {
            layout: Layout::new(context, [heading.clone()]),
            heading,
            cause,
            onward,
        })
    }
    .unwrap_or_default();
    *response.status_mut() = status;
    response
        .headers_mut()
        .extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
