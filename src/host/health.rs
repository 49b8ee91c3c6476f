//! Asks a running server whether it is well, for an image that holds no other program.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use super::address::{BadPort, listen_address, reachable};
use crate::web::BasePath;

const PATIENCE: Duration = Duration::from_secs(4);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unhealthy {
    #[error(transparent)]
    Port(#[from] BadPort),
    #[error("no answer from {0}: {1}")]
    Silent(SocketAddr, io::Error),
    #[error("{0} answered {1:?}")]
    Answered(SocketAddr, String),
}

pub(crate) fn check_health(
    listen: Option<SocketAddr>,
    base_path: &BasePath,
) -> Result<(), Unhealthy> {
    let address = reachable(listen_address(listen)?);
    let line =
        status_line(address, base_path).map_err(|cause| Unhealthy::Silent(address, cause))?;
    if line.ends_with(" 200") { Ok(()) } else { Err(Unhealthy::Answered(address, line)) }
}

fn status_line(address: SocketAddr, base_path: &BasePath) -> io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let request = format!("GET {}/healthz HTTP/1.0\r\nHost: {address}\r\n\r\n", base_path.as_str());
    stream.write_all(request.as_bytes())?;
    let mut start = [0; "HTTP/1.0 200".len()];
    stream.read_exact(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
}
