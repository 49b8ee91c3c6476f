//! The HTTP listener: accepts connections up to a cap, until it is told to stop.

use std::io;
use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{Semaphore, watch};
use tokio::time::sleep;

use super::connection;
use super::signals::StopSignals;

/// How long requests in flight get after a signal. Docker kills at 10 s.
const GRACE: Duration = Duration::from_secs(8);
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
    #[error("cannot listen on {0} (set by --listen or BAGHCHAL_LISTEN): {1}")]
    Bind(SocketAddr, io::Error),
}

pub(crate) struct Listener {
    socket: TcpListener,
    signals: StopSignals,
    runtime: Runtime,
}

impl Listener {
    pub(crate) fn bind(address: SocketAddr, searches: NonZeroUsize) -> Result<Self, CannotListen> {
        // The allocator keeps memory for every thread that has searched, so make no spare ones.
        let runtime = Builder::new_multi_thread()
            .enable_all()
            .max_blocking_threads(searches.get())
            .build()?;
        let _inside = runtime.enter();
        let socket = listen(address).map_err(|cause| CannotListen::Bind(address, cause))?;
        Ok(Self { socket, signals: StopSignals::catch()?, runtime })
    }

    pub(crate) fn address(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    /// Returns after a signal, once the requests in flight are answered. A second signal cuts
    /// that short.
    pub(crate) fn serve(self, router: Router, limits: Limits) {
        let Self { socket, mut signals, runtime } = self;
        runtime.block_on(async {
            let stop = watch::Sender::new(());
            // On a worker, so that a new connection starts without waking another thread.
            let accepting = tokio::spawn(accept_all(socket, router, limits, stop.subscribe()));
            signals.next().await;
            tracing::info!("stopping");
            accepting.abort();
            stop.send_replace(());
            tokio::select! {
                () = stop.closed() => {}
                () = signals.next() => {}
                () = sleep(GRACE) => tracing::warn!("gave up on the requests still in flight"),
            }
        });
        // A search whose client has gone must not hold up the exit.
        runtime.shutdown_background();
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4()? } else { TcpSocket::new_v6()? };
    // Lets a restart take the port at once. On Windows it would share a port that is in use.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept_all(
    socket: TcpListener,
    router: Router,
    limits: Limits,
    stop: watch::Receiver<()>,
) {
    let places = Arc::new(Semaphore::new(limits.connections));
    while let Ok(place) = Arc::clone(&places).acquire_owned().await {
        let stream = accept(&socket).await;
        let (router, stop) = (router.clone(), stop.clone());
        tokio::spawn(async move {
            if let Err(cause) = connection::serve(stream, router, limits.timeout, stop).await {
                tracing::debug!("dropped a connection: {cause}");
            }
            drop(place);
        });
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
