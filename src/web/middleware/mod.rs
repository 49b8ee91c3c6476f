//! What every request passes on its way in, and every response on its way out.

mod body;
mod headers;

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;

pub(crate) use headers::secure;

use super::request::{Fields, Problem, RequestContext};
use super::settings::{Settings, URL_LIMIT};

/// A panic in a handler gets a page in the visitor's language. One in the reading of a request,
/// or in that page, gets the bare status.
pub(super) fn wrap(router: Router, settings: Arc<Settings>) -> Router {
    let bare = |_| {
        let mut response = (StatusCode::INTERNAL_SERVER_ERROR, "500\n").into_response();
        secure(response.headers_mut());
        response
    };
    router.layer((
        CatchPanicLayer::custom(bare),
        CompressionLayer::new(),
        from_fn_with_state(settings, answer),
        CatchPanicLayer::custom(|_| Problem::Internal.into_response()),
    ))
}

async fn answer(
    State(settings): State<Arc<Settings>>,
    request: Request,
    handler: Next,
) -> Response {
    let started = Instant::now();
    let (head, body) = request.into_parts();
    let query = Fields::of_query(head.uri.query().unwrap_or_default());
    let form = match head.uri.path_and_query() {
        Some(url) if url.as_str().len() > URL_LIMIT => Err(Problem::UrlTooLong),
        _ => body::read_fields(&head, body, &settings).await,
    };
    // A request that is refused unread still has its language.
    let (fields, refusal) = match form {
        Ok(None) => (query, None),
        Ok(Some(form)) => (form.or(query), None),
        Err(problem) => (query.only("lang"), Some(problem)),
    };
    let (method, uri) = (head.method.clone(), head.uri.clone());
    let context = RequestContext::new(settings, &head, fields);
    let is_api = context.is_api();
    let answer = context.around(async {
        match refusal {
            Some(problem) => problem.into_response(),
            None if method == Method::OPTIONS && is_api => headers::preflight(),
            None => handler.run(Request::from_parts(head, Body::empty())).await,
        }
    });
    let mut response = answer.await;
    secure(response.headers_mut());
    if is_api {
        headers::allow_any_origin(response.headers_mut());
    }
    let (status, took) = (response.status().as_u16(), started.elapsed().as_micros());
    tracing::info!("{method} {} {status} {took}us", without_game(uri.path()));
    response
}

/// The log holds no query and no short link's code, since those are a player's game.
fn without_game(path: &str) -> &str {
    let ends = ["/g/", "/G/", "%3F", "%3f"].map(|mark| Some(path.find(mark)? + mark.len()));
    &path[..path.floor_char_boundary(ends.into_iter().flatten().fold(200, usize::min))]
}

#[cfg(test)]
mod tests {
    use axum::routing::get;
    use http_body_util::BodyExt;
    use tower::ServiceExt;

    use super::*;

    #[tokio::test]
    async fn a_panic_gives_an_error_page_that_keeps_the_request() {
        async fn broken() -> &'static str {
            panic!("on purpose")
        }
        let router = wrap(Router::new().route("/", get(broken)), Arc::default());
        let request = Request::get("/?move=c3").body(Body::empty()).unwrap();
        let (head, body) = router.oneshot(request).await.unwrap().into_parts();
        assert_eq!(head.status, 500);
        assert!(head.headers.contains_key("content-security-policy"));
        let page = String::from_utf8(body.collect().await.unwrap().to_bytes().into()).unwrap();
        assert!(
            page.contains("went wrong") && page.contains(r#"name="move" value="c3""#),
            "{page}"
        );
    }
}
