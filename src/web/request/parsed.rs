//! The extractor by which a handler's signature says what it reads.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::repair::{Repair, repair};
use super::{Fields, FromFields, Problem, RequestContext, Resend};

pub(in crate::web) struct Parsed<T>(pub(in crate::web) T);

impl<S: Sync, T: FromFields> FromRequestParts<S> for Parsed<T> {
    type Rejection = Problem;

    async fn from_request_parts(head: &mut Parts, state: &S) -> Result<Self, Problem> {
        let context = RequestContext::from_request_parts(head, state).await?;
        let parse = |fields: &Fields| fields.language().and_then(|_| T::from_fields(fields));
        parse(&context.fields).map(Self).map_err(|bad| {
            let (bad, repairs) = repair(&context.fields, bad, |fields| parse(fields).is_ok());
            let offer = |it: Repair| {
                let label = it.label();
                (Resend { fields: it.fields.into(), ..context.resend() }, label)
            };
            Problem::Field(bad, repairs.into_iter().map(offer).collect())
        })
    }
}
