//! Requests that hyper cannot parse. It answers those itself, with no hook: without our security
//! headers, and with 431 for a URL that overflows its buffer. So its answer is held back on the
//! way to the socket, and ours is sent instead.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Request, StatusCode, header};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tower::ServiceExt;

use super::wire;
use crate::web::URL_LIMIT;

/// The bytes to send in place of hyper's `status`. `unparsed` is what it had read.
pub(super) async fn answer(
    status: StatusCode,
    unparsed: &[u8],
    router: Router,
) -> io::Result<Vec<u8>> {
    let mut response = match overlong_request(unparsed) {
        Some(request) => router.oneshot(request).await.unwrap_or_else(|never| match never {}),
        None => wire::bare(status),
    };
    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    wire::encode("HTTP/1.1", response).await
}

/// Just enough of the request for the router to refuse it with its own page.
fn overlong_request(unparsed: &[u8]) -> Option<Request<Body>> {
    let mut words = unparsed.split(u8::is_ascii_whitespace);
    let (method, url) = (words.next()?, words.next()?.get(..=URL_LIMIT)?);
    Request::builder().method(method).uri(url).body(Body::empty()).ok()
}

/// A stream that holds back hyper's own refusal, and that hyper cannot close.
pub(super) struct Intercepted<S> {
    stream: S,
    refusal: Option<StatusCode>,
}

impl<S> Intercepted<S> {
    pub(super) fn new(stream: S) -> Self {
        Self { stream, refusal: None }
    }

    pub(super) fn into_parts(self) -> (S, Option<StatusCode>) {
        (self.stream, self.refusal)
    }
}

/// The status of a whole 4xx head that did not come from the router.
fn refusal_in(written: &[u8]) -> Option<StatusCode> {
    let status @ [b'4', _, _] = written.strip_prefix(b"HTTP/1.")?.get(2..5)? else { return None };
    let head = str::from_utf8(written).ok()?.strip_suffix("\r\n\r\n")?;
    let ours = head.contains(header::CONTENT_SECURITY_POLICY.as_str());
    StatusCode::from_bytes(status).ok().filter(|_| !ours)
}

impl<S: AsyncRead + Unpin> AsyncRead for Intercepted<S> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl<S: AsyncWrite + Unpin> AsyncWrite for Intercepted<S> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        if let [head] = slices
            && let Some(status) = refusal_in(head)
        {
            self.refusal = Some(status);
            return Poll::Ready(Ok(head.len()));
        }
        Pin::new(&mut self.stream).poll_write_vectored(context, slices)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
