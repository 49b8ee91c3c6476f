//! HTTP/1.1 on a socket.

mod connection;
mod intake;
mod listener;
mod signals;

pub(crate) use listener::{Limits, Listener};
