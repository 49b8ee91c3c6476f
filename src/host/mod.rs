//! The two front doors, an HTTP listener and CGI. Both call the same router.

pub(crate) mod cgi;
mod connection;
mod health;
mod listener;
mod log;
mod refusal;
mod signals;
mod wire;

pub(crate) use health::{check_health, reachable};
pub(crate) use listener::{Limits, Listener};
pub(crate) use log::{Log, log_directly};
