//! One request as a CGI program (RFC 3875): variables and standard input in, standard output out.

use std::env;
use std::io::{self, Write};
use std::str::FromStr;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use futures_util::stream;
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use tokio::io::AsyncReadExt;
use tokio_util::io::{ReaderStream, StreamReader};
use tower::ServiceExt;

use super::wire;
use crate::web::{self, BasePath, Settings, URL_LIMIT};

/// The query comes as the client sent it, which may be with bytes that no URL can hold.
const QUERY: &AsciiSet = &escaping(CONTROLS, b" \"#<>[\\]^`{|}");
/// Paths come decoded.
const PATH: &AsciiSet = &escaping(QUERY, b"%?");
/// The script's path must also be plain text in a route, a header and an attribute.
const SCRIPT: &AsciiSet = &escaping(PATH, b"!$&'()*;");

const fn escaping(set: &AsciiSet, more: &[u8]) -> AsciiSet {
    match more {
        [] => set.union(AsciiSet::EMPTY),
        [first, rest @ ..] => escaping(&set.add(*first), rest),
    }
}

pub(crate) fn is_requested() -> bool {
    !variable("GATEWAY_INTERFACE").is_empty()
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotAnswer {
    #[error("SCRIPT_NAME cannot be used in links: {0}")]
    ScriptName(<BasePath as FromStr>::Err),
    #[error("cannot answer the CGI request: {0}")]
    Output(#[from] io::Error),
}

/// The script's own path takes the place of the base path in `settings`.
pub(crate) fn answer(settings: Settings) -> Result<(), CannotAnswer> {
    let base_path = match encoded("SCRIPT_NAME", SCRIPT).parse() {
        Ok(base_path) => base_path,
        Err(cause) => return answer_with_failure().and(Err(CannotAnswer::ScriptName(cause))),
    };
    let request = request(&base_path);
    let router = web::router(Settings { base_path, ..settings });
    Ok(send(async {
        match request {
            Some(request) => router.oneshot(request).await.unwrap_or_else(|never| match never {}),
            None => wire::bare(StatusCode::BAD_REQUEST),
        }
    })?)
}

/// For a mistake in the set-up, whose cause belongs in the operator's log alone.
pub(crate) fn answer_with_failure() -> Result<(), CannotAnswer> {
    Ok(send(async { wire::bare(StatusCode::INTERNAL_SERVER_ERROR) })?)
}

fn send(response: impl Future<Output = Response>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let bytes = runtime.block_on(async {
        let mut response = response.await;
        if variable("REQUEST_METHOD") == b"HEAD" {
            *response.body_mut() = Body::empty();
        }
        // The connection is the web server's affair (RFC 3875 §6.3.4).
        response.headers_mut().remove(header::CONNECTION);
        wire::encode("Status:", response).await
    });
    // After a 408 a thread is still waiting for standard input.
    runtime.shutdown_background();
    let mut output = io::stdout().lock();
    output.write_all(&bytes?)?;
    output.flush()
}

fn variable(name: &str) -> Vec<u8> {
    env::var_os(name).unwrap_or_default().into_encoded_bytes()
}

/// `None` where the method or the length is malformed.
fn request(base_path: &BasePath) -> Option<Request<Body>> {
    let method = variable("REQUEST_METHOD");
    let method = if method.is_empty() { b"GET" } else { &method[..] };
    let headers = headers();
    let length = match headers.get(header::CONTENT_LENGTH) {
        Some(length) => length.to_str().ok()?.parse().ok()?,
        None => 0,
    };
    let mut request =
        Request::builder().method(method).uri(url(base_path)).body(body(length)).ok()?;
    *request.headers_mut() = headers;
    Some(request)
}

fn url(base_path: &BasePath) -> String {
    let mut url = base_path.as_str().to_owned() + &encoded("PATH_INFO", PATH);
    if url.is_empty() {
        url.push('/');
    }
    let query = encoded("QUERY_STRING", QUERY);
    if !query.is_empty() {
        url.push('?');
        url.push_str(&query);
    }
    // One byte too many earns the 414, and a `Uri` cannot hold just any length.
    url.truncate(URL_LIMIT + 1);
    url
}

fn encoded(name: &str, escaped: &'static AsciiSet) -> String {
    percent_encode(&variable(name), escaped).collect()
}

/// Exactly `length` bytes of standard input, read only as the router asks for them.
fn body(length: u64) -> Body {
    let early_end =
        StreamReader::new(stream::iter([Err::<Bytes, _>(io::ErrorKind::UnexpectedEof)]));
    Body::from_stream(ReaderStream::new(tokio::io::stdin().chain(early_end).take(length)))
}

fn headers() -> HeaderMap {
    let passed_on = env::vars_os().filter_map(|(name, value)| {
        let name = match name.to_str()? {
            name @ ("CONTENT_LENGTH" | "CONTENT_TYPE") => name,
            name => name.strip_prefix("HTTP_").filter(|name| !name.starts_with("CONTENT_"))?,
        };
        let value = HeaderValue::from_bytes(value.as_encoded_bytes()).ok()?;
        Some((HeaderName::try_from(name.replace('_', "-")).ok()?, value))
    });
    let mut headers: HeaderMap = passed_on.filter(|(_, value)| !value.is_empty()).collect();
    let is_https = matches!(&variable("HTTPS").to_ascii_lowercase()[..], b"on" | b"1");
    if let Some(server) = server_address(if is_https { "443" } else { "80" }) {
        headers.entry(header::HOST).or_insert(server);
    }
    if is_https {
        headers.insert("x-forwarded-proto", HeaderValue::from_static("https"));
    }
    headers
}

/// Stands in where the client sent no `Host`.
fn server_address(usual_port: &str) -> Option<HeaderValue> {
    let name = env::var("SERVER_NAME").ok().filter(|name| !name.is_empty())?;
    let port = env::var("SERVER_PORT").ok().filter(|port| !port.is_empty() && port != usual_port);
    port.map(|port| format!("{name}:{port}")).unwrap_or(name).try_into().ok()
}
