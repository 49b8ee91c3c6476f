//! One client's connection, from its first byte to its close.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderValue, Request, StatusCode, header};
use axum::response::Response;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;

use super::intake::{HEAD_LIMIT, Intake, LargeRequests, MeteredReader};
use crate::host::wire;
use crate::web::URL_LIMIT;

const LINGER: Duration = Duration::from_secs(2);
const CLOSE: HeaderValue = HeaderValue::from_static("close");

/// How far the server has gone in stopping.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ServerStage {
    Serving,
    /// Each answer is its connection's last. A request already on its way is still read.
    Draining,
    /// Idle connections close.
    Closing,
    /// Whatever is still unanswered gets a 503.
    OutOfTime,
}

/// What all connections share.
pub(super) struct HttpServer {
    pub(super) router: Router,
    pub(super) timeout: Duration,
    pub(super) large: LargeRequests,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Dropped {
    #[error(transparent)]
    Socket(#[from] io::Error),
    #[error(transparent)]
    Http(#[from] hyper::Error),
}

impl HttpServer {
    /// The exit waits while `stage` is held.
    pub(super) async fn serve(
        &self,
        mut stream: TcpStream,
        stage: watch::Receiver<ServerStage>,
    ) -> Result<(), Dropped> {
        stream.set_nodelay(true)?;
        // Boxed, so that a lingering connection holds none of its memory.
        let ended = Box::pin(self.converse(&mut stream, stage)).await;
        let _ = stream.shutdown().await;
        // Closing on input that we refused to read would reset the connection, and the client
        // could lose the answer that says why.
        let discard = async { while let Ok(1..) = stream.read(&mut [0; 1024]).await {} };
        let _ = tokio::time::timeout(LINGER, discard).await;
        ended
    }

    /// Answers requests until either side has had enough.
    async fn converse(
        &self,
        stream: &mut TcpStream,
        stage: watch::Receiver<ServerStage>,
    ) -> Result<(), Dropped> {
        let (intake, (reader, writer)) = (Arc::<Intake>::default(), stream.split());
        let reader = MeteredReader { reader, intake: &intake, large: &self.large };
        let mut writer = pin!(TimeoutWriter::new(writer));
        writer.as_mut().set_timeout_pinned(Some(self.timeout));
        let service = service_fn(|request| {
            intake.end_head();
            Box::pin(self.answer(request, &intake, &stage))
        });
        let mut connection = http1::Builder::new()
            .timer(TokioTimer::new())
            // Runs from the end of the last answer, so it is the idle timeout too.
            .header_read_timeout(self.timeout)
            // Above our own limit, which gives the better answer.
            .max_buf_size(2 * HEAD_LIMIT)
            .serve_connection(TokioIo::new(tokio::io::join(reader, &mut writer)), service);
        let ended = tokio::select! {
            biased;
            ended = &mut connection => ended,
            () = reached(&stage, ServerStage::Closing) => {
                std::pin::Pin::new(&mut connection).graceful_shutdown();
                (&mut connection).await
            }
        };
        if intake.is_head_too_long() {
            let head = connection.into_parts().read_buf;
            let answer = wire::encode("HTTP/1.1", self.refuse_head(&head).await).await?;
            return Ok(writer.write_all(&answer).await?);
        }
        Ok(ended?)
    }

    async fn answer(
        &self,
        request: Request<Incoming>,
        intake: &Intake,
        stage: &watch::Receiver<ServerStage>,
    ) -> Result<Response, Infallible> {
        let mut response = tokio::select! {
            biased;
            response = self.router.clone().oneshot(request) => response?,
            () = reached(stage, ServerStage::OutOfTime) => wire::bare(StatusCode::SERVICE_UNAVAILABLE),
        };
        intake.end_request();
        if intake.is_large() || *stage.borrow() >= ServerStage::Draining {
            response.headers_mut().insert(header::CONNECTION, CLOSE);
        }
        Ok(response)
    }

    /// Where the URL is at fault, the router gets just enough of it to refuse it with its own page.
    async fn refuse_head(&self, head: &[u8]) -> Response {
        let mut words = head.split(u8::is_ascii_whitespace);
        let overlong = words.next().zip(words.next()).and_then(|(method, url)| {
            Request::builder().method(method).uri(url.get(..=URL_LIMIT)?).body(Body::empty()).ok()
        });
        let Ok(mut response) = match overlong {
            Some(request) => self.router.clone().oneshot(request).await,
            None => Ok(wire::bare(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE)),
        };
        response.headers_mut().insert(header::CONNECTION, CLOSE);
        response
    }
}

pub(super) async fn reached(stage: &watch::Receiver<ServerStage>, wanted: ServerStage) {
    let _ = stage.clone().wait_for(|&stage| stage >= wanted).await;
}
