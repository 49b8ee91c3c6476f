//! What every page needs of a request: its language, its origin, and the way to the engine.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{Method, Uri};

use super::{CoursePlace, Fields, KeptGame, ParsedGame, Problem, RequestNotice, Resend, Visit};
use crate::engine::{Engine, PerfectPlay};
use crate::game::Game;
use crate::notation::import::Inference;
use crate::rules::Rules;
use crate::web::i18n::Language;
use crate::web::pool::Priority;
use crate::web::settings::{Settings, is_host};

#[derive(Clone)]
pub(in crate::web) struct RequestContext {
    request: Arc<Received>,
    pub(in crate::web) language: Language,
    pub(in crate::web) visit: Visit,
    /// Somebody's game that the page shows, where the way back leads to another.
    pub(in crate::web) studied: Option<KeptGame>,
}

struct Received {
    settings: Arc<Settings>,
    method: Method,
    uri: Uri,
    fields: Fields,
    absolute_root: String,
}

impl<S: Sync> FromRequestParts<S> for RequestContext {
    type Rejection = Problem;

    async fn from_request_parts(_: &mut Parts, _: &S) -> Result<Self, Problem> {
        Self::current().ok_or(Problem::Internal)
    }
}

tokio::task_local!(static CURRENT: RequestContext);

impl RequestContext {
    /// The request that this task is answering. It lets a [`Problem`] word itself.
    pub(in crate::web) fn current() -> Option<Self> {
        CURRENT.try_with(Self::clone).ok()
    }

    /// Makes this the current request while `answer` runs.
    pub(in crate::web) fn around<F: Future>(self, answer: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, answer)
    }

    pub(in crate::web) fn new(settings: Arc<Settings>, head: &Parts, fields: Fields) -> Self {
        let header = |name| head.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or("");
        let visit = Visit::read(&fields);
        let language =
            visit.language.unwrap_or_else(|| Language::negotiate(header("accept-language")));
        let absolute_root = settings.public_root().unwrap_or_else(|| {
            // Each proxy adds its own, so the first is the visitor's.
            let first = header("x-forwarded-proto").split(',').next().unwrap_or_default();
            let scheme =
                if first.trim().eq_ignore_ascii_case("https") { "https://" } else { "http://" };
            let base = settings.base_path.as_str();
            if is_host(header("host")) {
                [scheme, header("host"), base].concat()
            } else {
                base.into()
            }
        });
        let (method, uri) = (head.method.clone(), head.uri.clone());
        let request = Arc::new(Received { settings, method, uri, fields, absolute_root });
        Self { request, language, visit, studied: None }
    }

    /// For a page that studies a game. If the visitor came straight from playing it, that is
    /// the game to go back to. If they left another, the page offers both.
    #[must_use]
    pub(in crate::web) fn studying(mut self, parsed: &ParsedGame) -> Self {
        let shown = parsed.names_player.then(|| KeptGame::of(&parsed.game));
        match &self.visit.game {
            None => self.visit.game = shown,
            Some(left) => self.studied = shown.filter(|it| it.code != left.code),
        }
        self
    }

    /// The same request, whose links lead back to this game, or to none.
    #[must_use]
    pub(in crate::web) fn leaving(mut self, game: Option<KeptGame>) -> Self {
        self.visit.game = game;
        self
    }

    /// The same request, whose links keep this place in the course.
    #[must_use]
    pub(in crate::web) fn reaching(mut self, place: CoursePlace) -> Self {
        self.visit.place = Some(place.to_string().into());
        self
    }

    /// The game that the visitor left to come here.
    pub(in crate::web) fn game_left(&self) -> Option<Game> {
        Game::from_code(&self.visit.game.as_ref()?.code).ok().map(|(game, _)| game)
    }

    /// A way back came, but too damaged to open.
    pub(in crate::web) fn has_lost_way_back(&self) -> bool {
        self.fields().has("back") && Visit::read(self.fields()).game.is_none()
    }

    /// What Import inferred on the way here, which it passes on as `read`.
    pub(in crate::web) fn inferences(&self) -> impl Iterator<Item = Inference> {
        Inference::read_list(self.fields().text("read").ok().flatten().unwrap_or_default())
    }

    pub(in crate::web) fn notices(&self) -> Vec<RequestNotice> {
        self.fields().notices()
    }

    pub(super) fn fields(&self) -> &Fields {
        &self.request.fields
    }

    pub(in crate::web) fn is_post(&self) -> bool {
        self.request.method == Method::POST
    }

    /// Only a page that is the same for every visitor is worth indexing.
    pub(in crate::web) fn is_personal(&self) -> bool {
        self.names_a_game()
            || ["back", "at", "games", "game"].iter().any(|it| self.fields().has(it))
    }

    pub(in crate::web) fn names_a_game(&self) -> bool {
        self.fields().has("boardarray") || self.is_short_link()
    }

    pub(in crate::web) fn is_short_link(&self) -> bool {
        self.route().starts_with("/g/")
    }

    pub(in crate::web) fn base_path(&self) -> &str {
        self.request.settings.base_path.as_str()
    }

    /// The front page's URL with no slash at its end; just the base path if no sound `Host` came.
    pub(in crate::web) fn absolute_root(&self) -> &str {
        &self.request.absolute_root
    }

    /// The path below the base path.
    pub(in crate::web) fn route(&self) -> &str {
        self.request.uri.path().strip_prefix(self.base_path()).unwrap_or_default()
    }

    pub(in crate::web) fn is_api(&self) -> bool {
        self.route().starts_with("/api/")
    }

    pub(in crate::web) fn resend(&self) -> Resend {
        self.resend_with(self.fields())
    }

    pub(super) fn resend_with(&self, fields: &Fields) -> Resend {
        let route = self.route();
        // A browser would take such a path for another host.
        let is_plain = route.starts_with('/') && !route.starts_with("//") && !route.contains('\\');
        Resend {
            path: [self.base_path(), if is_plain { route } else { "/" }].concat(),
            hidden: fields.filled().map(|(name, value)| (name.into(), value.into())).collect(),
            was_posted: self.is_post(),
        }
    }

    pub(in crate::web) fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        self.request.settings.engine.perfect_play(rules)
    }

    /// For work too short to be worth a worker.
    pub(in crate::web) fn run_here<T>(&self, job: impl FnOnce(&Engine) -> T) -> T {
        job(&self.request.settings.engine)
    }

    pub(in crate::web) async fn run_on_pool<T: Send + 'static>(
        &self,
        priority: Priority,
        job: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let settings = self.request.settings.clone();
        Ok(self.request.settings.pool.run(priority, move || job(&settings.engine)).await?)
    }
}
