//! URLs and hidden fields that carry a game, and the visitor's choice of language with it.

use askama::filters::Safe;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::snapshot_fields::Written;
use super::visit::Visit;
use super::words::Language;

/// A URL made only of checked parts, so that just its ampersands need escaping.
#[derive(Clone, Copy)]
pub(super) struct Link<'a> {
    root: &'a str,
    route: &'static str,
    written: Option<&'a Written>,
    extra: Option<(&'static str, &'a str)>,
    language: Option<Language>,
}

impl Visit {
    pub(super) fn link(&self, route: &'static str) -> Link<'_> {
        let language = self.chosen_language;
        Link { root: &self.site.base, route, written: None, extra: None, language }
    }

    /// A link that works from anywhere.
    pub(super) fn absolute_link(&self, route: &'static str) -> Link<'_> {
        Link { root: &self.absolute_root, ..self.link(route) }
    }
}

impl<'a> Link<'a> {
    pub(super) fn to(self, written: &'a Written) -> Self {
        Self { written: Some(written), ..self }
    }

    pub(super) fn and(self, name: &'static str, value: &'a str) -> Self {
        Self { extra: Some((name, value)), ..self }
    }

    pub(super) fn in_language(self, language: Option<Language>) -> Self {
        Self { language, ..self }
    }

    fn for_each_field(self, mut write: impl FnMut(&str, &str)) {
        let own = self.written.iter().flat_map(|it| &it.fields);
        own.for_each(|(name, value)| write(name, value));
        self.extra.into_iter().for_each(|(name, value)| write(name, value));
        self.language.into_iter().for_each(|language| write("lang", language.code()));
        if let Some(written) = self.written.filter(|it| !it.history.is_empty()) {
            write("history", &written.history);
        }
    }

    fn joined_by(self, separator: &'static str) -> String {
        let mut url = String::with_capacity(400);
        url.extend([self.root, self.route]);
        let mut before = "?";
        self.for_each_field(|name, value| {
            url.extend([before, name, "=", value]);
            before = separator;
        });
        url
    }

    pub(super) fn url(self) -> String {
        self.joined_by("&")
    }

    pub(super) fn html(self) -> Safe<String> {
        Safe(self.joined_by("&amp;"))
    }

    /// The opening tag of a form that leads here, with its hidden fields.
    pub(super) fn form(self, class: &'static str) -> Safe<String> {
        let mut html = String::with_capacity(800);
        html.extend(["<form class=\"", class, "\" action=\"", self.root, self.route, "\">"]);
        self.for_each_field(|name, value| {
            html.extend(["<input type=\"hidden\" name=\"", name, "\" value=\"", value, "\">"]);
        });
        Safe(html)
    }

    pub(super) fn redirect(self) -> Response {
        (StatusCode::SEE_OTHER, [(header::LOCATION, self.url())]).into_response()
    }
}
