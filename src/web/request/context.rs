//! What every page is given: the request as it arrived, its language, and the visit that its links
//! carry on.

use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::received::{Received, header};
use super::{CoursePlace, Fields, KeptGame, ParsedGame, Problem, Visit};
use crate::web::i18n::Language;
use crate::web::settings::Settings;

#[derive(Clone)]
pub(in crate::web) struct RequestContext {
    request: Arc<Received>,
    pub(in crate::web) language: Language,
    pub(in crate::web) visit: Visit,
    /// Somebody's game that the page shows, where the way back leads to another.
    pub(in crate::web) studied: Option<KeptGame>,
}

impl Deref for RequestContext {
    type Target = Received;

    fn deref(&self) -> &Received {
        &self.request
    }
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
        let visit = Visit::read(&fields);
        let language =
            visit.language.unwrap_or_else(|| Language::negotiate(header(head, "accept-language")));
        let request = Arc::new(Received::new(settings, head, fields));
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

    /// A way back came, but too damaged to open.
    pub(in crate::web) fn has_lost_way_back(&self) -> bool {
        self.fields.has("back") && Visit::read(&self.fields).game.is_none()
    }
}
