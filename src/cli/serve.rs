//! `baghchal serve`, and the same settings under CGI.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use tracing::level_filters::LevelFilter;

use super::usage::{CommandResult, Mistake};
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
    listen: Option<SocketAddr>,

    /// Path that every page is under, such as /games/baghchal [default: the public URL's, or /]
    #[arg(long, env = "BAGHCHAL_BASE_PATH", value_name = "PATH")]
    base_path: Option<BasePath>,

    #[command(flatten)]
    public: PublicUrlFlag,
}

#[derive(clap::Args)]
struct PublicUrlFlag {
    /// Where visitors reach the game, such as https://example.org [default: the request's Host]
    #[arg(long, env = "BAGHCHAL_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
}

/// All that a CGI script has use for.
#[derive(clap::Parser)]
pub(super) struct CgiFlags {
    #[command(flatten)]
    public: PublicUrlFlag,
    #[command(flatten)]
    pages: PageFlags,
}

#[derive(clap::Args)]
struct PageFlags {
    /// The solution file, for perfect play [default: baghchal/solution.bin in your cache folder]
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,

    /// How much to log; warn leaves out the line for each request [default: info]
    #[arg(long, env = "BAGHCHAL_LOG", value_name = "LEVEL", ignore_case = true)]
    #[arg(value_parser = log_level())]
    log: Option<LevelFilter>,

    /// How long a client may stall, idle or leave an answer unread
    #[arg(long, env = "BAGHCHAL_TIMEOUT", value_name = "SECONDS", default_value = "20")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600).map(Duration::from_secs))]
    timeout: Duration,
}

#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct ServeFlags {
    #[command(flatten)]
    address: Address,

    #[command(flatten)]
    pages: PageFlags,

    /// Whether to solve the game in the background when the default path has no sound file
    #[arg(long, env = "BAGHCHAL_SOLVE", value_name = "WHEN", ignore_case = true)]
    #[arg(value_enum, default_value_t = WhenToSolve::Auto)]
    solve: WhenToSolve,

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

impl Address {
    pub(super) fn check_health(self) -> CommandResult {
        Ok(host::check_health(self.listen, &self.base_path()?)?)
    }

    /// A proxy passes the path on whole, so the public URL's is ours too.
    fn base_path(&self) -> Result<BasePath, Mistake> {
        match (self.base_path.as_ref(), self.public.public_url.as_ref().and_then(PublicUrl::path)) {
            (Some(base), Some(public)) if base != public => Err(Mistake::conflict(format!(
                "--base-path or BAGHCHAL_BASE_PATH is {}/, but --public-url or BAGHCHAL_PUBLIC_URL \
                 has the path {}/; give the same path, or only one",
                base.as_str(),
                public.as_str()
            ))),
            (base, public) => Ok(base.or(public).cloned().unwrap_or_default()),
        }
    }
}

impl ServeFlags {
    pub(super) fn run(self) -> CommandResult {
        let (pages, base_path) = (self.pages, self.address.base_path()?);
        let _log = Log::start(pages.log.unwrap_or(LevelFilter::INFO));
        let limits = Limits { connections: self.connections, timeout: pages.timeout };
        let oracle = Oracle::default();
        let path = pages.solution.clone().or_else(solving::default_path);
        let mut watcher = path.map(|path| SolutionWatcher::new(path, oracle.clone()));
        let fault = match watcher.as_mut().and_then(|watcher| watcher.refresh().err()) {
            Some(fault) if pages.solution.is_some() => return Err(BadSolution(fault).into()),
            fault => fault,
        };
        let listener = Listener::bind(host::listen_address(self.address.listen)?)?;
        // Only now, so that a failed start solves nothing and logs nothing beside its one line.
        let may_solve = self.solve == WhenToSolve::Auto && pages.solution.is_none();
        if let Some(fault) = fault.filter(|it| !may_solve || !matches!(it, OpenError::Missing(_))) {
            pages.log_fault(&fault);
        }
        match watcher {
            Some(watcher) => watcher.spawn(may_solve),
            None => tracing::info!("no perfect play: there is no cache folder; use --solution"),
        }
        let advice = match oracle.perfect_play(Rules::Five) {
            PerfectPlay::Unavailable => " (for perfect play, run `baghchal solve`)",
            _ => "",
        };
        let address = host::reachable(listener.address()?);
        let greeting = format!("Bagh Chal is at http://{address}{}/{advice}", base_path.as_str());
        let pool = Pool::new(self.searches.unwrap_or_else(Pool::default_running), self.queue);
        let settings = pages.settings(self.address.public, oracle);
        let router = web::router(Settings { base_path, pool: pool.clone(), ..settings });
        // A service may well have no standard output.
        let _ = writeln!(io::stdout(), "{greeting}");
        listener.serve(router, &pool, limits);
        Ok(())
    }
}

impl CgiFlags {
    /// Never solves, and goes without the solution if it must.
    pub(super) fn answer(self) -> CommandResult {
        let (pages, oracle) = (self.pages, Oracle::default());
        host::log_directly(pages.log.unwrap_or(LevelFilter::WARN));
        if let Some(path) = pages.solution.clone().or_else(solving::cgi_path)
            && let Err(fault) = SolutionWatcher::new(path, oracle.clone()).refresh()
        {
            pages.log_fault(&fault);
        }
        Ok(cgi::answer(pages.settings(self.public, oracle))?)
    }
}

impl PageFlags {
    /// Only a file that nobody named or wrote is no cause for a warning.
    fn log_fault(&self, fault: &OpenError) {
        match fault {
            OpenError::Missing(_) if self.solution.is_none() => tracing::info!("{fault}"),
            _ => tracing::warn!("{fault}"),
        }
    }

    fn settings(&self, PublicUrlFlag { public_url }: PublicUrlFlag, oracle: Oracle) -> Settings {
        let (body_timeout, engine) = (self.timeout, oracle.into());
        Settings { public_url, body_timeout, engine, ..Settings::default() }
    }
}
