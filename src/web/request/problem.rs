//! Everything that can go wrong with a request, as data. `pages/problem.rs` renders it.

use super::{BadField, Resend};
use crate::game::Refusal;
use crate::notation::link::BadCode;
use crate::web::i18n::Sentence;
use crate::web::pool::JobError;

#[derive(Clone, Debug)]
pub(in crate::web) enum Problem {
    /// With the mended requests by which the game can go on, and their labels.
    Field(BadField, Vec<(Resend, Sentence)>),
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
        Self::Field(field, Vec::new())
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
