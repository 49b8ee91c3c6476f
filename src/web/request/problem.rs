//! Everything that can go wrong with a request, as data. `pages/problem.rs` words it.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::{BadField, Resend};
use crate::game::Refusal;
use crate::notation::link::BadCode;
use crate::web::pool::JobError;

#[derive(Clone, Debug)]
pub(in crate::web) enum Problem {
    /// With the same request less that field, if the game can go on without it.
    Field(BadField, Option<Resend>),
    /// Pages show a refused move on their own board; only the JSON routes return this.
    Move(Refusal),
    Code(BadCode),
    NotFound,
    WrongMethod,
    BodyStalled,
    BodyMalformed,
    BodyNotJson,
    /// Its media type or its encoding, which we do not read.
    BodyUnsupported(String),
    BodyTooLarge,
    UrlTooLong,
    Busy,
    Internal,
}

impl From<BadField> for Problem {
    fn from(field: BadField) -> Self {
        Self::Field(field, None)
    }
}

impl From<JobError> for Problem {
    fn from(error: JobError) -> Self {
        match error {
            JobError::Busy => Self::Busy,
            JobError::Panicked => Self::Internal,
        }
    }
}

/// The middleware takes the problem out again, and has it worded for the visitor.
impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (StatusCode::INTERNAL_SERVER_ERROR, axum::Extension(self)).into_response()
    }
}
