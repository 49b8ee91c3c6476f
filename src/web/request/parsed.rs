//! The extractor by which a handler's signature says what it reads.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::{Fields, FromFields, Problem, RequestContext};

pub(in crate::web) struct Parsed<T>(pub(in crate::web) T);

impl<S: Sync, T: FromFields> FromRequestParts<S> for Parsed<T> {
    type Rejection = Problem;

    async fn from_request_parts(head: &mut Parts, state: &S) -> Result<Self, Problem> {
        let context = RequestContext::from_request_parts(head, state).await?;
        let parse = |fields: &Fields| fields.language().and_then(|_| T::from_fields(fields));
        parse(context.fields()).map(Self).map_err(|bad| {
            let rest = context.fields().without(bad.name);
            let can_go_on = rest.has("boardarray") && parse(&rest).is_ok();
            Problem::Field(bad, can_go_on.then(|| context.resend_with(&rest)))
        })
    }
}
