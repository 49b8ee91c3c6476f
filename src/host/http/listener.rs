//! The HTTP listener: accepts connections up to a cap, until it is told to stop.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::Runtime;
use tokio::sync::{Semaphore, watch};
use tokio::time::sleep;

use super::connection::{HttpServer, ServerStage, reached};
use super::intake::LargeRequests;
use super::signals::StopSignals;
use crate::web::Pool;

/// After a signal, how long a request may take to arrive on a connection that is already open.
const DRAIN: Duration = Duration::from_millis(250);
/// How long a search may then wait for its turn, and how long those that have begun get after
/// that. Docker kills at 10 s.
const QUEUE_GRACE: Duration = Duration::from_secs(4);
const SEARCH_GRACE: Duration = Duration::from_millis(3500);
const LAST_WRITES: Duration = Duration::from_millis(250);
/// Connections that the kernel holds for us while we are at the cap.
const BACKLOG: u32 = 4096;
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) connections: usize,
    /// For a client to send its headers, to idle, or to leave an answer unread.
    pub(crate) timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum CannotListen {
    #[error("cannot start: {0}")]
    Start(#[from] io::Error),
    #[error("cannot listen on {0} (set by --listen, BAGHCHAL_LISTEN or PORT): {1}")]
    Bind(SocketAddr, io::Error),
}

pub(crate) struct Listener {
    socket: TcpListener,
    signals: StopSignals,
    runtime: Runtime,
}

impl Listener {
    pub(crate) fn bind(address: SocketAddr) -> Result<Self, CannotListen> {
        let runtime = Runtime::new()?;
        let _inside = runtime.enter();
        let socket = listen(address).map_err(|cause| CannotListen::Bind(address, cause))?;
        Ok(Self { socket, signals: StopSignals::catch()?, runtime })
    }

    pub(crate) fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Returns after a signal, once the requests in flight are answered. A second signal cuts
    /// that short.
    pub(crate) fn serve(self, router: Router, pool: &Pool, limits: Limits) {
        let Self { socket, mut signals, runtime } = self;
        runtime.block_on(async {
            let stage = watch::Sender::new(ServerStage::Serving);
            let server =
                HttpServer { router, timeout: limits.timeout, large: LargeRequests::default() };
            // On a worker, so that a new connection starts without waking another thread.
            tokio::spawn(accept_all(
                socket,
                Arc::new(server),
                limits.connections,
                stage.subscribe(),
            ));
            signals.next().await;
            tracing::info!("stopping");
            tokio::select! {
                () = stage.closed() => {}
                () = signals.next() => {}
                () = wind_down(&stage, pool) => {}
            }
        });
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // Lets a restart take the port at once. On Windows it would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn wind_down(stage: &watch::Sender<ServerStage>, pool: &Pool) {
    stage.send_replace(ServerStage::Draining);
    sleep(DRAIN).await;
    stage.send_replace(ServerStage::Closing);
    sleep(QUEUE_GRACE).await;
    pool.close();
    sleep(SEARCH_GRACE).await;
    tracing::warn!("gave up on the requests still in flight");
    stage.send_replace(ServerStage::OutOfTime);
    sleep(LAST_WRITES).await;
}

async fn accept_all(
    socket: TcpListener,
    server: Arc<HttpServer>,
    most: usize,
    stage: watch::Receiver<ServerStage>,
) {
    let spawn = |stream, place| {
        let (server, stage) = (Arc::clone(&server), stage.clone());
        tokio::spawn(async move {
            if let Err(cause) = server.serve(stream, stage).await {
                tracing::debug!("dropped a connection: {cause}");
            }
            drop(place);
        });
    };
    let places = Arc::new(Semaphore::new(most));
    let accepting = async {
        while let Ok(place) = Arc::clone(&places).acquire_owned().await {
            spawn(accept(&socket).await, Some(place));
        }
    };
    tokio::select! {
        () = accepting => {}
        () = reached(&stage, ServerStage::Draining) => {}
    }
    // Closing the port would reset the connections that the kernel has already accepted.
    let Ok(socket) = socket.into_std() else { return };
    for stream in socket.incoming().map_while(Result::ok).take(BACKLOG as usize) {
        if let Ok(stream) = stream.set_nonblocking(true).and_then(|()| TcpStream::from_std(stream))
        {
            spawn(stream, None);
        }
    }
}

/// Outlasts any failure. The usual one is a lack of file descriptors, which passes as
/// connections close.
async fn accept(socket: &TcpListener) -> TcpStream {
    let mut warned = false;
    loop {
        match socket.accept().await {
            Ok((stream, _)) => return stream,
            Err(cause) if cause.kind() == io::ErrorKind::ConnectionAborted => {}
            Err(cause) => {
                if !std::mem::replace(&mut warned, true) {
                    tracing::warn!("cannot accept a connection for now: {cause}");
                }
                sleep(ACCEPT_RETRY).await;
            }
        }
    }
}
