//! What a visitor takes from page to page. Every link and form carries it, since nothing is stored.

use std::sync::Arc;

use super::{CoursePlace, Fields};
use crate::game::{Game, Snapshot};
use crate::notation::Annotations;
use crate::notation::link::bare_code;
use crate::study::report::GameList;
use crate::web::i18n::Language;

/// No code is longer: see `docs/links.md`.
const LONGEST_CODE: usize = 6000;

/// A part that cannot be read is left behind, and costs the page nothing.
#[derive(Clone, Default)]
pub(in crate::web) struct Visit {
    /// Only one that the visitor chose, rather than their browser.
    pub(in crate::web) language: Option<Language>,
    /// The game that they left to come here.
    pub(in crate::web) game: Option<KeptGame>,
    /// A [`CoursePlace`] as text.
    pub(super) place: Option<Arc<str>>,
    /// Their report's [`GameList`] as text.
    pub(in crate::web) games: Option<Arc<str>>,
}

/// A game that a page offers to open.
#[derive(Clone)]
pub(in crate::web) struct KeptGame {
    pub(in crate::web) code: Arc<str>,
    pub(in crate::web) snapshot: Snapshot,
    /// It has begun and not ended, so its player would miss it.
    pub(in crate::web) is_under_way: bool,
    pub(in crate::web) is_annotated: bool,
}

impl KeptGame {
    pub(in crate::web) fn of(game: &Game) -> Self {
        Self::with_code(game, &game.code())
    }

    fn with_code(game: &Game, code: &str) -> Self {
        let is_under_way = !game.is_fresh() && game.end().is_none();
        let is_annotated = *game.annotations() != Annotations::default();
        Self { code: code.into(), snapshot: game.snapshot(), is_under_way, is_annotated }
    }

    /// A code that is cut in its moves still opens its position.
    fn read(code: &str) -> Option<Self> {
        let is_code =
            code.len() <= LONGEST_CODE && code.bytes().all(|it| it.is_ascii_alphanumeric());
        let (game, _) = is_code.then(|| Game::from_code(code))?.ok()?;
        Some(Self::with_code(&game, &code.to_ascii_lowercase()))
    }

    /// A link has room for a game's notes only once, so `back` leaves them to the `notes` field.
    fn with_notes_from(self, fields: &Fields) -> Self {
        let shown = fields.has("notes").then(|| fields.game().ok()).flatten();
        let shown = shown.map(|parsed| Self::of(&parsed.game));
        shown.filter(|it| bare_code(&it.code) == &*self.code).unwrap_or(self)
    }
}

impl Visit {
    pub(in crate::web) fn read(fields: &Fields) -> Self {
        let text = |name| fields.text(name).ok().flatten();
        Self {
            language: fields.language().ok().flatten(),
            game: text("back").and_then(KeptGame::read).map(|it| it.with_notes_from(fields)),
            place: text("at").and_then(CoursePlace::read).map(|it| it.to_string().into()),
            games: text("games").filter(|it| it.len() <= GameList::LONGEST_TEXT).map(Arc::from),
        }
    }

    /// What [`Self::read`] reads.
    pub(in crate::web) fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let fields = [
            ("lang", self.language.map(Language::code)),
            ("back", self.game.as_ref().map(|it| &*it.code)),
            ("at", self.place.as_deref()),
            ("games", self.games.as_deref()),
        ];
        fields.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }

    pub(in crate::web) fn place(&self) -> Option<CoursePlace> {
        CoursePlace::read(self.place.as_ref()?)
    }
}
