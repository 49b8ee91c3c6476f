//! `baghchal serve`, and the same settings under CGI.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use tracing::level_filters::LevelFilter;

use super::usage::CommandResult;
use crate::engine::{Oracle, PerfectPlay};
use crate::host::solving::{self, SolutionWatcher};
use crate::host::{self, Limits, Listener, Log, cgi};
use crate::rules::Rules;
use crate::solution::OpenError;
use crate::web::{self, BasePath, Pool, PublicUrl, Settings};

/// Where the server is, which `health` needs to know too.
#[derive(clap::Args)]
pub(super) struct Address {
    /// Address and port; 0.0.0.0:8080 opens the game to other machines [default: 127.0.0.1:8080,
    /// or 0.0.0.0:$PORT if PORT is set]
    #[arg(long, env = "BAGHCHAL_LISTEN", value_name = "ADDR", value_parser = socket_address)]
    pub(super) listen: Option<SocketAddr>,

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

    /// Whether to solve the game in the background when there is no file at the default path
    #[arg(long, env = "BAGHCHAL_SOLVE", value_name = "WHEN", ignore_case = true)]
    #[arg(value_enum, default_value_t = WhenToSolve::Auto)]
    solve: WhenToSolve,

    /// How much to log; warn leaves out the line for each request [default: info]
    #[arg(long, env = "BAGHCHAL_LOG", value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = log_level())]
    log: Option<LevelFilter>,

    /// Most connections open at once; further ones wait
    #[arg(long, env = "BAGHCHAL_CONNECTIONS", value_name = "N", default_value_t = 4096)]
    #[arg(value_parser = count_from(1))]
    connections: usize,

    /// Most searches running at once, for moves and again for study [default: one for each core]
    #[arg(long, env = "BAGHCHAL_SEARCHES", value_name = "N")]
    #[arg(value_parser = count_from(1).try_map(NonZeroUsize::try_from))]
    searches: Option<NonZeroUsize>,

    /// Most searches of each kind waiting for their turn; further ones get a 503
    #[arg(long, env = "BAGHCHAL_QUEUE", value_name = "N")]
    #[arg(value_parser = count_from(0), default_value_t = Pool::DEFAULT_WAITING)]
    queue: usize,

    /// How long a client may stall, idle or leave an answer unread
    #[arg(long, env = "BAGHCHAL_TIMEOUT", value_name = "SECONDS", default_value = "20")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600).map(Duration::from_secs))]
    timeout: Duration,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum WhenToSolve {
    Auto,
    Never,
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
        let oracle = Oracle::default();
        let path = self.solution.clone().or_else(solving::default_path);
        let mut watcher = path.map(|path| SolutionWatcher::new(path, oracle.clone()));
        let fault = match watcher.as_mut().and_then(|watcher| watcher.refresh().err()) {
            Some(fault) if self.solution.is_some() => return Err(BadSolution(fault).into()),
            fault => fault,
        };
        let listener = Listener::bind(host::listen_address(self.address.listen)?)?;
        // Only now, so that a failed start solves nothing and logs nothing beside its one line.
        let should_solve =
            self.solve == WhenToSolve::Auto && matches!(fault, Some(OpenError::Missing(_)));
        if let Some(fault) = fault.filter(|_| !should_solve) {
            self.log_fault(&fault);
        }
        match watcher {
            Some(watcher) => watcher.spawn(should_solve),
            None => tracing::info!("no perfect play: there is no cache folder; use --solution"),
        }
        let advice = match oracle.perfect_play(Rules::Five) {
            PerfectPlay::Unavailable => " (for perfect play, run `baghchal solve`)",
            _ => "",
        };
        let settings = self.settings(oracle);
        let address = host::reachable(listener.address()?);
        let greeting =
            format!("Bagh Chal is at http://{address}{}/{advice}", settings.base_path.as_str());
        let (pool, router) = (settings.pool.clone(), web::router(settings));
        // A service may well have no standard output.
        let _ = writeln!(io::stdout(), "{greeting}");
        listener.serve(router, &pool, limits);
        Ok(())
    }

    /// Never solves, and goes without the solution if it must.
    pub(super) fn answer_cgi(self) -> CommandResult {
        host::log_directly(self.log.unwrap_or(LevelFilter::WARN));
        let oracle = Oracle::default();
        if let Some(path) = self.solution.clone().or_else(solving::cgi_path)
            && let Err(fault) = SolutionWatcher::new(path, oracle.clone()).refresh()
        {
            self.log_fault(&fault);
        }
        Ok(cgi::answer(self.settings(oracle))?)
    }

    /// Only a file that nobody named or wrote is no cause for a warning.
    fn log_fault(&self, fault: &OpenError) {
        match fault {
            OpenError::Missing(_) if self.solution.is_none() => tracing::info!("{fault}"),
            _ => tracing::warn!("{fault}"),
        }
    }

    fn settings(self, oracle: Oracle) -> Settings {
        Settings {
            pool: Pool::new(self.searches.unwrap_or_else(Pool::default_running), self.queue),
            base_path: self.address.base_path,
            public_url: self.public_url,
            body_timeout: self.timeout,
            engine: oracle.into(),
        }
    }
}
