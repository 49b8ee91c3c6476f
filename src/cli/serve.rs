//! `baghchal serve`, and the same settings under CGI.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use tracing::level_filters::LevelFilter;

use super::usage::CommandResult;
use crate::engine::Engine;
use crate::host::{self, Limits, Listener, Log, cgi};
use crate::solution::{self, OpenError, Solution};
use crate::web::{self, BasePath, PublicUrl, Settings};

const ADVICE: &str = " (for perfect play, run `baghchal solve` and restart)";

/// Where the server is, which `health` needs to know too.
#[derive(clap::Args)]
pub(super) struct Address {
    /// Address and port; 0.0.0.0:8080 opens the game to other machines
    #[arg(long, env = "BAGHCHAL_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    #[arg(value_parser = socket_address)]
    pub(super) listen: SocketAddr,

    /// Path that every page is under, such as /games/baghchal
    #[arg(long, env = "BAGHCHAL_BASE_PATH", value_name = "PATH", default_value = "/")]
    pub(super) base_path: BasePath,
}

#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct ServeFlags {
    #[command(flatten)]
    address: Address,

    /// Start of absolute links, such as https://example.org [default: the request's Host]
    #[arg(long, env = "BAGHCHAL_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// The solution file, for perfect play [default: baghchal/solution.bin in your cache folder]
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,

    /// How much to log; warn leaves out the line for each request [default: info]
    #[arg(long, env = "BAGHCHAL_LOG", value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = log_level())]
    log: Option<LevelFilter>,

    /// Most connections open at once; further ones wait
    #[arg(long, env = "BAGHCHAL_CONNECTIONS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = count_from(1))]
    connections: usize,

    /// Most searches running at once [default: one for each core]
    #[arg(long, env = "BAGHCHAL_SEARCHES", value_name = "N")]
    #[arg(value_parser = count_from(1).try_map(NonZeroUsize::try_from))]
    searches: Option<NonZeroUsize>,

    /// Most searches waiting for their turn; further ones get a 503
    #[arg(long, env = "BAGHCHAL_QUEUE", value_name = "N")]
    #[arg(value_parser = count_from(0), default_value_t = Settings::default().queue)]
    queue: usize,

    /// How long a client may stall, idle or leave an answer unread
    #[arg(long, env = "BAGHCHAL_TIMEOUT", value_name = "SECONDS", default_value = "20")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600).map(Duration::from_secs))]
    timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
#[error("expected an address and a port, such as 127.0.0.1:8080")]
struct BadAddress;

fn socket_address(text: &str) -> Result<SocketAddr, BadAddress> {
    text.to_socket_addrs().ok().and_then(|mut found| found.next()).ok_or(BadAddress)
}

#[derive(Debug, thiserror::Error)]
#[error("--solution or BAGHCHAL_SOLUTION: {0}")]
struct BadSolution(OpenError);

fn log_level() -> impl TypedValueParser<Value = LevelFilter> {
    PossibleValuesParser::new(["off", "error", "warn", "info", "debug"]).try_map(|it| it.parse())
}

fn count_from(least: u64) -> RangedU64ValueParser<usize> {
    (least..=1_000_000).into()
}

impl ServeFlags {
    pub(super) fn run(self) -> CommandResult {
        let _log = Log::start(self.log.unwrap_or(LevelFilter::INFO));
        let limits = Limits { connections: self.connections, timeout: self.timeout };
        let named =
            self.solution.as_deref().map(Solution::open).transpose().map_err(BadSolution)?;
        let listener = Listener::bind(self.address.listen, self.searches())?;
        // Only now, so that a failed start logs nothing beside its one line.
        let engine = named.map_or_else(|| self.best_engine_available(), Engine::with_solution);
        let advice = if engine.perfect_play(crate::rules::Rules::Five)
            == crate::engine::PerfectPlay::Available
        {
            ""
        } else {
            ADVICE
        };
        let settings = self.settings(engine);
        let address = host::reachable(listener.address()?);
        let greeting =
            format!("Bagh Chal is at http://{address}{}/{advice}", settings.base_path.as_str());
        let router = web::router(settings);
        // A service may well have no standard output.
        let _ = writeln!(io::stdout(), "{greeting}");
        listener.serve(router, limits);
        Ok(())
    }

    pub(super) fn answer_cgi(self) -> CommandResult {
        host::log_directly(self.log.unwrap_or(LevelFilter::WARN));
        let engine = self.best_engine_available();
        Ok(cgi::answer(self.settings(engine))?)
    }

    /// Goes without the solution if it must. Only a file that was never written is no fault.
    fn best_engine_available(&self) -> Engine {
        let path = self.solution.clone().or_else(solution::default_path);
        match path.map(|path| Solution::open(&path)) {
            Some(Ok(solution)) => return Engine::with_solution(solution),
            Some(Err(cause @ OpenError::Missing(_))) if self.solution.is_none() => {
                tracing::info!("{cause}");
            }
            Some(Err(cause)) => tracing::warn!("{cause}"),
            None => tracing::info!("there is no cache folder to hold a solution file"),
        }
        Engine::default()
    }

    fn searches(&self) -> NonZeroUsize {
        self.searches.unwrap_or_else(|| Settings::default().searches)
    }

    fn settings(self, engine: Engine) -> Settings {
        Settings {
            searches: self.searches(),
            base_path: self.address.base_path,
            public_url: self.public_url,
            queue: self.queue,
            body_timeout: self.timeout,
            engine,
        }
    }
}
