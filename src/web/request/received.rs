//! A request as it arrived: where it was sent, how, and with which fields.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::http::{Method, Uri};

use super::{Fields, RequestNotice, Resend};
use crate::notation::import::Inference;
use crate::web::settings::{Settings, is_host};

pub(in crate::web) struct Received {
    pub(super) settings: Arc<Settings>,
    method: Method,
    uri: Uri,
    pub(super) fields: Arc<Fields>,
    absolute_root: String,
}

pub(super) fn header<'a>(head: &'a Parts, name: &str) -> &'a str {
    head.headers.get(name).and_then(|it| it.to_str().ok()).unwrap_or("")
}

impl Received {
    pub(super) fn new(settings: Arc<Settings>, head: &Parts, fields: Fields) -> Self {
        let absolute_root = settings.public_root().unwrap_or_else(|| {
            // Each proxy adds its own, so the first is the visitor's.
            let first = header(head, "x-forwarded-proto").split(',').next().unwrap_or_default();
            let scheme =
                if first.trim().eq_ignore_ascii_case("https") { "https://" } else { "http://" };
            let (host, base) = (header(head, "host"), settings.base_path.as_str());
            if is_host(host) { [scheme, host, base].concat() } else { base.into() }
        });
        let (method, uri) = (head.method.clone(), head.uri.clone());
        Self { settings, method, uri, fields: fields.into(), absolute_root }
    }

    pub(in crate::web) fn base_path(&self) -> &str {
        self.settings.base_path.as_str()
    }

    /// The front page's URL with no slash at its end; just the base path if no sound `Host` came.
    pub(in crate::web) fn absolute_root(&self) -> &str {
        &self.absolute_root
    }

    /// The path below the base path.
    pub(in crate::web) fn route(&self) -> &str {
        self.uri.path().strip_prefix(self.base_path()).unwrap_or_default()
    }

    pub(in crate::web) fn is_post(&self) -> bool {
        self.method == Method::POST
    }

    pub(in crate::web) fn is_api(&self) -> bool {
        self.route().starts_with("/api/")
    }

    pub(in crate::web) fn is_short_link(&self) -> bool {
        self.route().starts_with("/g/")
    }

    pub(in crate::web) fn names_a_game(&self) -> bool {
        self.fields.has("boardarray") || self.is_short_link()
    }

    /// Only a page that is the same for every visitor is worth indexing.
    pub(in crate::web) fn is_personal(&self) -> bool {
        self.names_a_game() || ["back", "at", "games", "game"].iter().any(|it| self.fields.has(it))
    }

    /// What Import inferred on the way here, which it passes on as `read`.
    pub(in crate::web) fn inferences(&self) -> impl Iterator<Item = Inference> {
        Inference::read_list(self.fields.text("read").ok().flatten().unwrap_or_default())
    }

    pub(in crate::web) fn notices(&self) -> Vec<RequestNotice> {
        self.fields.notices()
    }

    pub(in crate::web) fn resend(&self) -> Resend {
        let route = self.route();
        // A browser would take such a path for another host.
        let is_plain = route.starts_with('/') && !route.starts_with("//") && !route.contains('\\');
        Resend {
            path: [self.base_path(), if is_plain { route } else { "/" }].concat(),
            fields: self.fields.clone(),
            language: None,
            was_posted: self.is_post(),
        }
    }
}
