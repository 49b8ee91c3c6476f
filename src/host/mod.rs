//! What joins the game to a machine: the HTTP listener and CGI, which call the same router, the
//! log, and the care of the solution file.

mod address;
pub(crate) mod cgi;
mod health;
mod http;
mod log;
pub(crate) mod solving;
mod wire;

pub(crate) use address::{listen_address, reachable};
pub(crate) use health::check_health;
pub(crate) use http::{Limits, Listener};
pub(crate) use log::{Log, log_directly};
