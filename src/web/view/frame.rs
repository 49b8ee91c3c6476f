//! What surrounds every page: its title, its preview, its links and the language switch.

use std::fmt;

use askama::filters::{Escaper, Html, Safe};

use super::narration;
use crate::rules::Position;
use crate::web::link::Link;
use crate::web::snapshot_fields::Written;
use crate::web::visit::Visit;
use crate::web::words::{Language, Sentence};
use crate::web::{URL_LIMIT, assets};

pub(in crate::web) struct Frame<'a> {
    visit: &'a Visit,
    pub(in crate::web) language: Language,
    pub(in crate::web) title: Vec<Sentence>,
    /// The URL of what is on screen, where that is not the request's own.
    here: Option<Link<'a>>,
    pub(in crate::web) preview: Option<Preview>,
}

/// What a chat shows for a link to the page.
pub(in crate::web) struct Preview {
    pub(in crate::web) description: [Sentence; 2],
    pub(in crate::web) image: Safe<String>,
}

impl<'a> Frame<'a> {
    pub(in crate::web) fn new(visit: &'a Visit, title: impl IntoIterator<Item = Sentence>) -> Self {
        Self {
            visit,
            language: visit.language,
            title: Vec::from_iter(title),
            here: None,
            preview: None,
        }
    }

    /// For a page that shows a position, and that `here` would show again.
    #[must_use]
    pub(in crate::web) fn showing(self, position: Position, here: Link<'a>) -> Self {
        let picture = Written::setup(position.setup());
        let preview = Preview {
            description: [narration::state(position), narration::counts(position)],
            image: self.visit.absolute_link("/board.png").to(&picture).in_language(None).html(),
        };
        Self { here: Some(here), preview: Some(preview), ..self }
    }

    pub(in crate::web) fn link(&self, route: &'static str) -> Link<'a> {
        self.visit.link(route)
    }

    /// The form target that shows this page again.
    pub(in crate::web) fn here(&self) -> Link<'a> {
        self.here.unwrap_or(self.link("/"))
    }

    pub(in crate::web) fn asset(&self, name: &str) -> Safe<String> {
        Safe([&self.visit.site.base, assets::FOLDER.as_str(), name].concat())
    }

    /// The request's own path, unless a browser would take that for another host.
    pub(in crate::web) fn own_path(&self) -> String {
        let route = self.visit.route();
        let is_plain = !route.starts_with("//") && !route.contains('\\') && route.starts_with('/');
        [self.visit.site.base.as_str(), if is_plain { route } else { "/" }].concat()
    }

    pub(in crate::web) fn other_languages(&self) -> impl Iterator<Item = Language> {
        Language::all().filter(|&other| other != self.language)
    }

    /// This page in another language, with its game.
    pub(in crate::web) fn switch_to(&self, other: &Language) -> Safe<String> {
        if let Some(here) = self.here {
            return here.in_language(Some(*other)).html();
        }
        let choice = ("lang", other.code());
        let kept = self.visit.fields.pairs().filter(|&(name, _)| name != "lang");
        let query = serde_urlencoded::to_string(Vec::from_iter([choice].into_iter().chain(kept)));
        let query = query.ok().filter(|query| query.len() < URL_LIMIT / 2);
        let url =
            format!("{}?{}", self.own_path(), query.unwrap_or(format!("lang={}", other.code())));
        Safe(fmt::from_fn(|out| Html.write_escaped_str(out, &url)).to_string())
    }

    /// Only a page that names no position is worth indexing.
    pub(in crate::web) fn is_indexed(&self) -> bool {
        !self.visit.fields.has("boardarray")
    }
}
