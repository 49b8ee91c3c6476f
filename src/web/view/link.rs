//! URLs and hidden fields that carry a game, with the visitor's language and way back.

use std::fmt::Display;

use askama::filters::Safe;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::QueryFields;
use crate::web::i18n::Language;
use crate::web::request::RequestContext;

/// A URL made only of checked parts, so that just its ampersands need escaping.
#[derive(Clone)]
pub(in crate::web) struct Link<'a> {
    root: &'a str,
    route: &'static str,
    /// The rest of a short link's path.
    code: &'a str,
    fields: Option<&'a QueryFields>,
    extra: QueryFields,
    language: Option<Language>,
    way_back: Option<&'a str>,
}

impl RequestContext {
    pub(in crate::web) fn link(&self, route: &'static str) -> Link<'_> {
        Link {
            root: self.base_path(),
            route,
            code: "",
            fields: None,
            extra: QueryFields::default(),
            language: self.chosen_language,
            way_back: self.way_back.as_deref(),
        }
    }

    /// The game that the visitor left to come here.
    pub(in crate::web) fn link_back(&self) -> Option<Link<'_>> {
        Some(self.link("/g/").with_code(self.way_back.as_deref()?).without_way_back())
    }
}

impl<'a> Link<'a> {
    pub(in crate::web) fn to(&self, fields: &'a QueryFields) -> Self {
        Self { fields: Some(fields), ..self.clone() }
    }

    pub(in crate::web) fn and(&self, name: &'static str, value: impl Display) -> Self {
        Self { extra: self.extra.clone().with(name, value), ..*self }
    }

    pub(in crate::web) fn with_code(&self, code: &'a str) -> Self {
        Self { code, ..self.clone() }
    }

    /// The link for anyone, anywhere: absolute, and with nothing of this visitor's.
    pub(in crate::web) fn made_public(&self, context: &'a RequestContext) -> Self {
        Self { root: context.absolute_root(), language: None, way_back: None, ..self.clone() }
    }

    pub(in crate::web) fn without_way_back(&self) -> Self {
        Self { way_back: None, ..self.clone() }
    }

    /// The board is required and of one length, so a link that is cut before its end is refused.
    /// Only the history comes later, and `plies` counts its moves. So no cut changes a link's meaning.
    fn for_each_field(&self, is_counted: bool, mut write: impl FnMut(&str, &str)) {
        let own = || self.fields.into_iter().chain([&self.extra]).flat_map(QueryFields::pairs);
        let history = self.fields.map_or("", |fields| &fields.history);
        own().filter(|it| it.0 != "boardarray").for_each(|(name, value)| write(name, value));
        self.language.into_iter().for_each(|language| write("lang", language.code()));
        self.way_back.into_iter().for_each(|code| write("back", code));
        if is_counted && !history.is_empty() {
            write("plies", &(history.len() / 2).to_string());
        }
        own().filter(|it| it.0 == "boardarray").for_each(|(name, value)| write(name, value));
        if !history.is_empty() {
            write("history", history);
        }
    }

    fn joined_by(&self, separator: &'static str) -> String {
        let mut url = String::with_capacity(400);
        url.extend([self.root, self.route, self.code]);
        let mut before = "?";
        self.for_each_field(true, |name, value| {
            url.extend([before, name, "=", value]);
            before = separator;
        });
        url
    }

    pub(in crate::web) fn html(&self) -> Safe<String> {
        Safe(self.joined_by("&amp;"))
    }

    /// The opening tag of a form that leads here, with its hidden fields.
    pub(in crate::web) fn form(&self, class: &'static str) -> Safe<String> {
        self.form_tag(class, true)
    }

    /// The same for a board. A move redirects to a whole link, so the form needs no `plies`, and a
    /// program that fills it in may shorten the history.
    pub(in crate::web) fn move_form(&self) -> Safe<String> {
        self.form_tag("surface", false)
    }

    fn form_tag(&self, class: &'static str, is_counted: bool) -> Safe<String> {
        let mut html = String::with_capacity(800);
        html.extend([
            "<form class=\"",
            class,
            "\" action=\"",
            self.root,
            self.route,
            self.code,
            "\">",
        ]);
        self.for_each_field(is_counted, |name, value| {
            html.extend(["<input type=\"hidden\" name=\"", name, "\" value=\"", value, "\">"]);
        });
        Safe(html)
    }

    pub(in crate::web) fn redirect(&self) -> Response {
        (StatusCode::SEE_OTHER, [(header::LOCATION, self.joined_by("&"))]).into_response()
    }
}
