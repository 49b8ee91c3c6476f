//! URLs and hidden fields that carry a game, and the visitor's [`Visit`].

use std::fmt::Display;

use askama::Template;
use askama::filters::{HtmlSafe, Safe};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::query_fields::{AND, QueryFields};
use crate::game::Game;
use crate::notation::link::bare_code;
use crate::web::request::{KeptGame, RequestContext, Visit, escaped};

/// With the longest history a link then stays under 8,000 bytes, which web servers accept.
const MOST_BEFORE_ENDING: usize = 7000;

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
    plies: String,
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
        Self { root: context.absolute_root(), ..self.as_file() }
    }

    /// For a picture or a download, which has no links to carry more than the language.
    pub(in crate::web) fn as_file(&self) -> Self {
        Self { keeps: |name| name == "lang", ..self.clone() }
    }

    pub(in crate::web) fn without_way_back(&self) -> Self {
        Self { keeps: |name| name != "back", ..self.clone() }
    }

    fn own(&self) -> impl Iterator<Item = &QueryFields> {
        self.fields.into_iter().chain([&self.extra])
    }

    /// A link's last fields, any of which may be empty. The board is required and of one length, so a link that
    /// is cut before its end is refused. Only the history comes later, and `plies` counts its moves.
    /// So no cut changes a link's meaning.
    fn ending<'b>(&'b self, plies: &'b str) -> [(&'static str, &'b str); 3] {
        let board = self.own().map(|it| &*it.board).find(|it| !it.is_empty()).unwrap_or_default();
        [("plies", plies), ("boardarray", board), ("history", self.history())]
    }

    /// The parts of the visit that come along.
    fn carried(&self) -> impl Iterator<Item = (&'static str, &str)> {
        // There is room for only one game's notes.
        let is_crowded = self.visit.game.as_ref().is_some_and(|it| it.is_annotated)
            && (bare_code(self.code) != self.code
                || self.own().flat_map(QueryFields::pairs).any(|it| it.0 == "notes"));
        let kept = move || {
            self.visit.fields().filter(|it| (self.keeps)(it.0)).map(move |(name, value)| {
                (name, if is_crowded && name == "back" { bare_code(value) } else { value })
            })
        };
        // Beside long notes there may be none for a report's games.
        let fits = move || {
            let own = self.own().map(|it| it.query.len()).sum::<usize>() + self.code.len();
            own + kept().map(|it| it.1.len()).sum::<usize>() <= MOST_BEFORE_ENDING
        };
        kept().filter(move |it| it.0 != "games" || fits())
    }

    fn history(&self) -> &str {
        self.fields.map_or("", |it| &it.history)
    }

    fn plies(&self) -> String {
        match self.history().len() / 2 {
            0 => String::new(),
            plies => plies.to_string(),
        }
    }

    /// The URL for an attribute.
    pub(in crate::web) fn html(&self) -> Safe<String> {
        let mut url = String::with_capacity(400);
        url.extend([self.root, self.route, self.code, "?"]);
        self.own().for_each(|fields| url.push_str(&fields.query));
        self.carried().for_each(|(name, value)| url.extend([name, "=", &escaped(value), AND]));
        for (name, value) in self.ending(&self.plies()) {
            if !value.is_empty() {
                url.extend([name, "=", value, AND]);
            }
        }
        url.truncate(url.strip_suffix(AND).map_or(url.len() - "?".len(), str::len));
        Safe(url)
    }

    pub(in crate::web) fn form(&self, class: &'static str) -> FormTag<'a> {
        FormTag { link: self.clone(), class, plies: self.plies() }
    }

    /// The form of a board. A move redirects to a whole link, so it needs no `plies`, and a
    /// program that fills it in may shorten the history.
    pub(in crate::web) fn move_form(&self) -> FormTag<'a> {
        FormTag { link: self.clone(), class: "surface", plies: String::new() }
    }

    pub(in crate::web) fn redirect(&self) -> Response {
        (StatusCode::SEE_OTHER, [(header::LOCATION, self.html().0.replace(AND, "&"))])
            .into_response()
    }
}
