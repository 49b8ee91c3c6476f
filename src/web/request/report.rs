//! The report that a visit carries from page to page, and that gathers the games played.

use super::RequestContext;
use crate::game::Game;
use crate::study::report::GameList;
use crate::web::i18n::{Sentence, say};

impl RequestContext {
    pub(in crate::web) fn reported(&self) -> GameList {
        self.visit.games.as_deref().map(GameList::read).unwrap_or_default()
    }

    /// The same request, whose links carry the report on these games.
    #[must_use]
    pub(in crate::web) fn reporting(mut self, games: &GameList) -> Self {
        self.visit.games = (!games.0.is_empty()).then(|| games.to_string().into());
        self
    }

    /// The same request, whose links carry its report with `game` in it, or a new one.
    #[must_use]
    pub(in crate::web) fn gathering(self, game: &Game) -> Self {
        let games = self.reported().with_ended(game);
        self.reporting(&games)
    }

    /// What to call a link to the report that `other` carries.
    pub(in crate::web) fn report_label(&self, other: &Self) -> Sentence {
        if self.visit.games == other.visit.games {
            say!("report-title")
        } else {
            say!("report-add")
        }
    }
}
