//! URLs and hidden fields that carry a game, and the visitor's [`Visit`].

use std::fmt::Display;

use askama::Template;
use askama::filters::{HtmlSafe, Safe};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::QueryFields;
use crate::game::Game;
use crate::notation::link::bare_code;
use crate::web::request::{KeptGame, RequestContext, Visit, escaped};

#[derive(Clone)]
pub(in crate::web) struct Link<'a> {
    root: &'a str,
    route: &'static str,
    /// The rest of a short link's path.
    code: &'a str,
    fields: Option<&'a QueryFields>,
    extra: QueryFields,
    visit: &'a Visit,
    /// Which of the visit's fields come along.
    keeps: fn(&str) -> bool,
}

/// The opening tag of a form, with its hidden fields.
#[derive(Template)]
#[template(path = "form.html")]
pub(in crate::web) struct FormTag<'a> {
    link: Link<'a>,
    class: &'static str,
    plies: Option<String>,
}

impl HtmlSafe for FormTag<'_> {}

impl RequestContext {
    pub(in crate::web) fn link(&self, route: &'static str) -> Link<'_> {
        Link {
            root: self.base_path(),
            route,
            code: "",
            fields: None,
            extra: QueryFields::default(),
            visit: &self.visit,
            keeps: |_| true,
        }
    }

    pub(in crate::web) fn link_to_game<'a>(&'a self, game: &'a KeptGame) -> Link<'a> {
        self.link("/g/").with_code(&game.code)
    }

    /// The short link for anyone to a page of this game, such as `review/12`.
    pub(in crate::web) fn short_link(&self, game: &Game, page: impl Display) -> Safe<String> {
        self.link("/g/").with_code(&format!("{}/{page}", game.code())).made_public(self).html()
    }

    /// The game that the visitor left to come here.
    pub(in crate::web) fn link_back(&self) -> Option<Link<'_>> {
        Some(self.link_to_game(self.visit.game.as_ref()?).without_way_back())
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

    /// The link for anyone, anywhere: absolute, and with nothing of the visit but its language.
    pub(in crate::web) fn made_public(&self, context: &'a RequestContext) -> Self {
        Self { root: context.absolute_root(), keeps: |name| name == "lang", ..self.clone() }
    }

    /// For a picture or a download, which has no links of its own.
    pub(in crate::web) fn as_file(&self) -> Self {
        Self { keeps: |_| false, ..self.clone() }
    }

    pub(in crate::web) fn without_way_back(&self) -> Self {
        Self { keeps: |name| name != "back", ..self.clone() }
    }

    fn history(&self) -> Option<&str> {
        self.fields.map(|it| &*it.history).filter(|it| !it.is_empty())
    }

    fn plies(&self) -> Option<String> {
        self.history().map(|it| (it.len() / 2).to_string())
    }

    /// The board is required and of one length, so a link that is cut before its end is refused.
    /// Only the history comes later, and `plies` counts its moves. So no cut changes a link's meaning.
    fn pairs<'b>(
        &'b self,
        plies: Option<&'b str>,
    ) -> impl Iterator<Item = (&'static str, &'b str)> {
        let own = || self.fields.into_iter().chain([&self.extra]).flat_map(QueryFields::pairs);
        // There is room for only one game's notes.
        let has_notes =
            move || bare_code(self.code) != self.code || own().any(|it| it.0 == "notes");
        let shortened = move |(name, value)| match name {
            "back" if bare_code(value) != value && has_notes() => (name, bare_code(value)),
            _ => (name, value),
        };
        own()
            .filter(|it| it.0 != "boardarray")
            .chain(self.visit.fields().filter(|it| (self.keeps)(it.0)).map(shortened))
            .chain(plies.map(|it| ("plies", it)))
            .chain(own().filter(|it| it.0 == "boardarray"))
            .chain(self.history().map(|it| ("history", it)))
    }

    fn joined_by(&self, separator: &'static str) -> String {
        let mut url = String::with_capacity(400);
        url.extend([self.root, self.route, self.code]);
        self.pairs(self.plies().as_deref()).fold("?", |before, (name, value)| {
            url.extend([before, name, "="]);
            url.extend(escaped(value));
            separator
        });
        url
    }

    /// The URL for an attribute. Its values are percent-encoded, which leaves only the ampersands.
    pub(in crate::web) fn html(&self) -> Safe<String> {
        Safe(self.joined_by("&amp;"))
    }

    pub(in crate::web) fn form(&self, class: &'static str) -> FormTag<'a> {
        FormTag { link: self.clone(), class, plies: self.plies() }
    }

    /// The form of a board. A move redirects to a whole link, so it needs no `plies`, and a
    /// program that fills it in may shorten the history.
    pub(in crate::web) fn move_form(&self) -> FormTag<'a> {
        FormTag { link: self.clone(), class: "surface", plies: None }
    }

    pub(in crate::web) fn redirect(&self) -> Response {
        (StatusCode::SEE_OTHER, [(header::LOCATION, self.joined_by("&"))]).into_response()
    }
}
