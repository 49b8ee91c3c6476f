//! A pasted text that holds several games, for a report.

use super::paste::{self, PasteFault, Pasted};
use crate::notation::import::{AssumedRules, split_games};
use crate::study::report::{GameList, OwnGame};
use crate::web::i18n::say;
use crate::web::request::Fields;

pub(super) struct Several {
    pub(super) games: GameList,
    /// The number of each game that could not be read.
    pub(super) unread: Vec<usize>,
}

impl Several {
    /// `None` where the text is one game, or none. `whole` is what it is when read as one.
    pub(super) fn read(
        text: &str,
        assumed: AssumedRules,
        whole: Option<&Pasted>,
        takes_one: bool,
    ) -> Option<Result<Self, PasteFault>> {
        let (mut each, mut rest) = (Vec::new(), text.to_owned());
        // A report's link gives all of its games.
        for link in
            text.split_whitespace().filter(|it| it.contains("/report?")).take(GameList::MOST_GAMES)
        {
            let fields = Fields::of_query(link.split_once("/report?")?.1);
            each.extend(GameList::read_each(
                fields.text("games").ok().flatten().unwrap_or_default(),
            ));
            rest = rest.replace(link, "");
        }
        let takes_one = takes_one || !each.is_empty();
        let game = |pasted| match pasted {
            Ok(Pasted::Game(game, _)) if !game.moves().is_empty() => Some(OwnGame::from(game)),
            _ => None,
        };
        let pieces = split_games(&rest).into_iter().filter(|it| !it.trim().is_empty());
        each.extend(pieces.flat_map(|piece| paste::read_each(&piece, assumed)).map(game));

        // Written moves that read as one game are one. A link may stand beside its own moves.
        let has_link = text.contains("/g/") || text.contains("boardarray");
        let is_part = |own: &OwnGame| match whole {
            Some(Pasted::Game(game, _)) if has_link => game.moves().starts_with(own.game.moves()),
            other => other.is_some(),
        };
        let is_one = each.len() == 1 || each.iter().flatten().all(is_part);
        let unread = (1..).zip(&each).filter(|it| it.1.is_none()).map(|it| it.0);
        let unread = unread.take(GameList::MOST_GAMES).collect();
        let games = GameList::from_iter(each.into_iter().flatten());
        match games.fits() {
            _ if games.0.is_empty() || (is_one && !takes_one) => None,
            true => Some(Ok(Self { games, unread })),
            false => Some(Err([say!("report-too-many", most = GameList::MOST_GAMES)].into())),
        }
    }
}
