//! One request as a CGI program (RFC 3875): variables and standard input in, standard output out.

use std::env;
use std::io::{self, Write};
use std::pin::Pin;
use std::str::FromStr;
use std::task::{Context, Poll, ready};

use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use hyper::body::Frame;
use tokio::io::{AsyncRead, ReadBuf, Stdin};
use tower::ServiceExt;

use super::wire;
use crate::web::{self, BasePath, Settings, URL_LIMIT};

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
    let base_path = match encoded_path("SCRIPT_NAME").parse() {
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
    let unread = match headers.get(header::CONTENT_LENGTH) {
        Some(length) => length.to_str().ok()?.parse().ok()?,
        None => 0,
    };
    let body = Body::new(Input { stdin: tokio::io::stdin(), unread });
    let mut request = Request::builder().method(method).uri(url(base_path)).body(body).ok()?;
    *request.headers_mut() = headers;
    Some(request)
}

fn url(base_path: &BasePath) -> String {
    let mut url = base_path.as_str().to_owned() + &encoded_path("PATH_INFO");
    if url.is_empty() {
        url.push('/');
    }
    let query = variable("QUERY_STRING");
    if !query.is_empty() {
        url.push('?');
        url.push_str(&percent_encoded(&query, b"%?"));
    }
    // One byte too many earns the 414, and a `Uri` cannot hold just any length.
    url.truncate(URL_LIMIT + 1);
    url
}

/// The web server decodes paths, though not the query.
fn encoded_path(name: &str) -> String {
    percent_encoded(&variable(name), b"")
}

fn percent_encoded(bytes: &[u8], also_kept: &[u8]) -> String {
    let kept = |byte| b"-._~!$&'()*+,;=:@/".contains(byte) || also_kept.contains(byte);
    let mut text = String::with_capacity(bytes.len());
    for byte in bytes {
        if byte.is_ascii_alphanumeric() || kept(byte) {
            text.push(char::from(*byte));
        } else {
            text.push_str(&format!("%{byte:02X}"));
        }
    }
    text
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
    if matches!(&variable("HTTPS").to_ascii_lowercase()[..], b"on" | b"1") {
        headers.insert("x-forwarded-proto", HeaderValue::from_static("https"));
    }
    headers
}

/// Exactly `CONTENT_LENGTH` bytes of standard input, read only as the router asks for them.
struct Input {
    stdin: Stdin,
    unread: usize,
}

impl HttpBody for Input {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        if self.unread == 0 {
            return Poll::Ready(None);
        }
        let mut space = vec![0; self.unread.min(8192)];
        let mut buffer = ReadBuf::new(&mut space);
        ready!(Pin::new(&mut self.stdin).poll_read(context, &mut buffer))?;
        self.unread -= buffer.filled().len();
        Poll::Ready(Some(match buffer.filled() {
            [] => Err(io::ErrorKind::UnexpectedEof.into()),
            bytes => Ok(Frame::data(Bytes::copy_from_slice(bytes))),
        }))
    }
}
