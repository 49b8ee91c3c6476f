//! What every request passes on its way in and every response on its way out.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

use super::fields::Fields;
use super::problem::Problem;
use super::site::Site;
use super::visit::Visit;

pub(crate) const URL_LIMIT: usize = 16 * 1024;
pub(crate) const BODY_LIMIT: usize = 64 * 1024;

const POLICY: &str = "default-src 'none'; style-src 'self'; img-src 'self'; \
    form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

/// Adds the headers that every response of ours carries.
pub(crate) fn secure(headers: &mut HeaderMap) {
    headers.insert(header::CONTENT_SECURITY_POLICY, const { HeaderValue::from_static(POLICY) });
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    headers.insert(header::REFERRER_POLICY, const { HeaderValue::from_static("no-referrer") });
}

pub(super) fn guard(router: Router, site: Arc<Site>) -> Router {
    router.layer((
        CompressionLayer::new(),
        from_fn_with_state(site, pass),
        CatchPanicLayer::custom(|_| Problem::Internal.into_response()),
    ))
}

async fn pass(State(site): State<Arc<Site>>, request: Request, handler: Next) -> Response {
    let started = Instant::now();
    let (mut head, body) = request.into_parts();
    let (fields, refusal) = match read_fields(&head, body, site.body_timeout).await {
        Ok(fields) => {
            let refusal = fields.language().err().map(Problem::from);
            (fields, refusal)
        }
        Err(problem) => (Fields::default(), Some(problem)),
    };
    let visit = Arc::new(Visit::new(site, &head, fields));
    let mut response = match refusal {
        Some(problem) => problem.into_response(),
        None => {
            head.extensions.insert(visit.clone());
            handler.run(Request::from_parts(head, Body::empty())).await
        }
    };
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        response = problem.explain(&visit);
    }
    secure(response.headers_mut());
    log(&visit, &response, started.elapsed());
    response
}

/// The query is left out: it is a player's game.
fn log(visit: &Visit, response: &Response, took: Duration) {
    let path = visit.uri.path();
    let path = &path[..path.floor_char_boundary(200)];
    tracing::info!("{} {path} {} {}us", visit.method, response.status().as_u16(), took.as_micros());
}

async fn read_fields(head: &Parts, body: Body, patience: Duration) -> Result<Fields, Problem> {
    if head.uri.path_and_query().is_some_and(|url| url.as_str().len() > URL_LIMIT) {
        return Err(Problem::UrlTooLong);
    }
    let declared = head.headers.get(header::CONTENT_LENGTH);
    let declared = declared.and_then(|length| length.to_str().ok()?.parse().ok());
    if declared.unwrap_or(body.size_hint().lower()) > BODY_LIMIT as u64 {
        return Err(Problem::BodyTooLarge);
    }
    // A link at the end of a sentence often takes the full stop with it.
    let query = head.uri.query().unwrap_or_default().trim_end_matches(['.', ',', ')']);
    let query = Fields::parse(query.as_bytes());
    if head.method != Method::POST {
        return Ok(query);
    }
    match tokio::time::timeout(patience, Limited::new(body, BODY_LIMIT).collect()).await {
        Ok(Ok(form)) => Ok(Fields::parse(&form.to_bytes()).or(query)),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(Problem::BodyTooLarge),
        Ok(Err(_)) | Err(_) => Err(Problem::BodyUnfinished),
    }
}
