//! Everything that can go wrong with a request: its status, and its page or JSON.

use askama::Template;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::fields::BadField;
use super::pages::api;
use super::view::{BoardView, Frame, render};
use super::visit::Visit;
use super::words::{Language, Sentence, say};
use super::{BODY_LIMIT, URL_LIMIT};

#[derive(Clone, Debug)]
pub(super) enum Problem {
    Field(BadField),
    /// Pages show a refused move on their own board; only the JSON routes return this.
    Move(Box<Sentence>),
    NotFound,
    WrongMethod,
    BodyUnfinished,
    BodyTooLarge,
    UrlTooLong,
    Busy,
    Internal,
}

impl From<BadField> for Problem {
    fn from(field: BadField) -> Self {
        Self::Field(field)
    }
}

/// The gate takes the problem out again, since only it knows the visitor's language.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}

#[derive(Template)]
#[template(path = "problem.html")]
struct Page<'a> {
    frame: Frame<'a>,
    heading: Sentence,
    cause: Vec<Sentence>,
    /// The request's own fields, to send again.
    retry: Option<Vec<(&'a str, &'a str)>>,
    board: Option<BoardView>,
}

impl Problem {
    fn status(&self) -> StatusCode {
        match self {
            Self::Field(_) => StatusCode::BAD_REQUEST,
            Self::Move(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::BodyUnfinished => StatusCode::REQUEST_TIMEOUT,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::UrlTooLong => StatusCode::URI_TOO_LONG,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn heading_and_cause(&self) -> (Sentence, Sentence) {
        let refused = say!("problem-refused");
        match self {
            Self::Field(bad) => (say!("problem-field", field = bad.name), *bad.cause.clone()),
            Self::Move(cause) => (say!("problem-field", field = "move"), *cause.clone()),
            Self::NotFound => (say!("problem-not-found"), say!("problem-not-found-cause")),
            Self::WrongMethod => (refused, say!("problem-method")),
            Self::BodyUnfinished => (refused, say!("problem-unfinished")),
            Self::BodyTooLarge => (refused, say!("problem-body", kilobytes = BODY_LIMIT / 1024)),
            Self::UrlTooLong => (refused, say!("problem-url", kilobytes = URL_LIMIT / 1024)),
            Self::Busy => (say!("problem-busy"), say!("problem-busy-cause")),
            Self::Internal => (say!("problem-internal"), say!("problem-internal-cause")),
        }
    }

    pub(super) fn explain(self, visit: &Visit) -> Response {
        let (heading, cause) = self.heading_and_cause();
        let mut response = if visit.route().starts_with("/api/") {
            let error = [heading, cause].map(|it| Language::ENGLISH.plain(&it)).join(" ");
            api::json(&serde_json::json!({ "error": error })).into_response()
        } else {
            let can_retry = matches!(self, Self::Busy | Self::Internal);
            let game = visit.fields.position_to_study().ok().filter(|_| can_retry);
            let (heading, cause) = match self {
                Self::Field(_) => (say!("problem-link"), vec![heading, cause]),
                _ => (heading, vec![cause]),
            };
            let page = Page {
                frame: Frame::new(visit, [heading.clone()]),
                heading,
                cause,
                retry: can_retry.then(|| visit.fields.pairs().collect()),
                board: game.map(|loaded| BoardView::diagram(loaded.game.position().board())),
            };
            render(&page).into_response()
        };
        *response.status_mut() = self.status();
        let (name, value) = match self {
            Self::Busy => (header::RETRY_AFTER, "2"),
            // The rest of the request is unread, so the connection cannot carry another.
            Self::BodyUnfinished | Self::BodyTooLarge | Self::UrlTooLong => {
                (header::CONNECTION, "close")
            }
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
