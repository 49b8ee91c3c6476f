//! What surrounds every page: its title, its links and the language.

use askama::filters::Safe;

use crate::web::assets;
use crate::web::link::Link;
use crate::web::visit::Visit;
use crate::web::words::{Language, Sentence};

pub(in crate::web) struct Frame<'a> {
    visit: &'a Visit,
    pub(in crate::web) language: Language,
    pub(in crate::web) title: Vec<Sentence>,
}

impl<'a> Frame<'a> {
    pub(in crate::web) fn new(visit: &'a Visit, title: impl Into<Vec<Sentence>>) -> Self {
        Self { visit, language: visit.language, title: title.into() }
    }

    pub(in crate::web) fn link(&self, route: &'static str) -> Link<'a> {
        self.visit.link(route)
    }

    pub(in crate::web) fn asset(&self, name: &str) -> Safe<String> {
        Safe([self.root(), assets::FOLDER.as_str(), name].concat())
    }

    pub(in crate::web) fn root(&self) -> &str {
        &self.visit.site.base
    }

    pub(in crate::web) fn route(&self) -> &str {
        self.visit.route()
    }

    /// Only a page that names no position is worth indexing.
    pub(in crate::web) fn is_indexed(&self) -> bool {
        !self.visit.fields.has("boardarray")
    }
}
