//! One request as the handlers see it: its fields, its language and where it came in.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::http::{Method, Uri, header};

use super::fields::Fields;
use super::problem::Problem;
use super::site::{Site, is_host};
use super::words::Language;
use crate::engine::Engine;

pub(super) struct Visit {
    pub(super) site: Arc<Site>,
    pub(super) method: Method,
    pub(super) uri: Uri,
    pub(super) fields: Fields,
    pub(super) language: Language,
    /// Set by `lang`, which every link and form then carries on.
    pub(super) chosen_language: Option<Language>,
    /// The front page's absolute URL with no slash at its end; just the base path if no sound
    /// `Host` came.
    pub(super) absolute_root: String,
}

/// How a handler asks for the visit.
pub(super) type Visiting = axum::Extension<Arc<Visit>>;

impl Visit {
    pub(super) fn new(site: Arc<Site>, head: &Parts, fields: Fields) -> Self {
        let header = |name: &str| head.headers.get(name)?.to_str().ok();
        let chosen_language = fields.language().ok().flatten();
        let language = chosen_language
            .unwrap_or_else(|| Language::negotiate(header(header::ACCEPT_LANGUAGE.as_str())));
        let absolute_root = site.public_root.clone().unwrap_or_else(|| {
            let is_secure = header("x-forwarded-proto") == Some("https");
            let scheme = if is_secure { "https://" } else { "http://" };
            match header(header::HOST.as_str()).filter(|host| is_host(host)) {
                Some(host) => [scheme, host, &site.base].concat(),
                None => site.base.clone(),
            }
        });
        let (method, uri) = (head.method.clone(), head.uri.clone());
        Self { site, method, uri, fields, language, chosen_language, absolute_root }
    }

    /// The path below the base path.
    pub(super) fn route(&self) -> &str {
        self.uri.path().strip_prefix(&self.site.base).unwrap_or_default()
    }

    /// Runs slow work in its turn among the searches.
    pub(super) async fn think<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Engine) -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let engine = self.site.engine.clone();
        self.site.queue.run(move || job(&engine)).await
    }
}
