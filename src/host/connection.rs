//! One client's connection, from its first byte to its close.

use std::io;
use std::pin::{Pin, pin};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_io_timeout::TimeoutWriter;

use super::refusal::{self, Intercepted};
use crate::web::URL_LIMIT;

/// Room for the longest URL, the same again as `Referer`, and the other headers.
const HEAD_LIMIT: usize = 3 * URL_LIMIT;
const LINGER: Duration = Duration::from_secs(2);

pub(super) async fn serve(
    stream: TcpStream,
    router: Router,
    timeout: Duration,
    stop: watch::Receiver<()>,
) -> Result<(), Dropped> {
    stream.set_nodelay(true)?;
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(timeout));
    let mut stream = pin!(stream);
    converse(&mut stream, router, timeout, stop).await?;
    stream.shutdown().await?;
    // Closing on input that we refused to read would reset the connection, and the client could
    // lose the answer that says why.
    let _ =
        tokio::time::timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    Ok(())
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Dropped {
    #[error(transparent)]
    Socket(#[from] io::Error),
    #[error(transparent)]
    Http(#[from] hyper::Error),
}

/// Answers requests until either side has had enough. The exit waits while `stop` is held.
async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    router: Router,
    timeout: Duration,
    mut stop: watch::Receiver<()>,
) -> Result<(), Dropped> {
    let mut connection = http1::Builder::new()
        .timer(TokioTimer::new())
        // Runs from the end of the last answer, so it is the idle timeout too.
        .header_read_timeout(timeout)
        .max_buf_size(HEAD_LIMIT)
        .serve_connection(
            TokioIo::new(Intercepted::new(stream)),
            TowerToHyperService::new(router.clone()),
        );
    let ended = tokio::select! {
        biased;
        ended = &mut connection => Some(ended),
        _ = stop.changed() => None,
    };
    let ended = match ended {
        Some(ended) => ended,
        None => {
            Pin::new(&mut connection).graceful_shutdown();
            (&mut connection).await
        }
    };
    let parts = connection.into_parts();
    match parts.io.into_inner().into_parts() {
        (mut stream, Some(status)) => {
            let answer = refusal::answer(status, &parts.read_buf, router).await?;
            Ok(stream.write_all(&answer).await?)
        }
        (_, None) => Ok(ended?),
    }
}
