//! Where the server listens, and where this machine reaches it.

use std::env;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

#[derive(Debug, thiserror::Error)]
#[error("invalid value {0:?} for PORT: expected a number from 0 to 65535")]
pub(crate) struct BadPort(String);

/// Platforms such as Heroku and Cloud Run give a port in `PORT`, and connect from outside.
pub(crate) fn listen_address(chosen: Option<SocketAddr>) -> Result<SocketAddr, BadPort> {
    match (chosen, env::var("PORT").unwrap_or_default().trim()) {
        (Some(address), _) => Ok(address),
        (None, "") => Ok((Ipv4Addr::LOCALHOST, 8080).into()),
        (None, port) => {
            Ok((Ipv4Addr::UNSPECIFIED, port.parse().map_err(|_| BadPort(port.into()))?).into())
        }
    }
}

/// Where this machine reaches a server that listens on `address`, which may be a wildcard.
pub(crate) fn reachable(mut address: SocketAddr) -> SocketAddr {
    if address.ip().is_unspecified() {
        address.set_ip(match address {
            SocketAddr::V4(_) => Ipv4Addr::LOCALHOST.into(),
            SocketAddr::V6(_) => Ipv6Addr::LOCALHOST.into(),
        });
    }
    address
}
