//! `baghchal serve`.

use std::net::SocketAddr;

use super::Outcome;

#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct Options {
    /// Address and port to listen on
    #[arg(long, env = "BAGHCHAL_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
}

impl Options {
    pub(super) fn run(self) -> Outcome {
        Err(format!("cannot serve on {} yet", self.listen).into())
    }
}
