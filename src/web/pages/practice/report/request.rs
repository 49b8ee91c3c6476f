//! The games that a report is asked for, and any change to them.

use crate::rules::Side;
use crate::study::report::GameList;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{BadField, Fields, FromFields};

pub(in crate::web::pages::practice) struct ReportRequest {
    /// With any side that the request gives, and without a game that it removes.
    pub(super) games: GameList,
    pub(super) is_changed: bool,
    /// The place of a game to review.
    pub(super) open: Option<usize>,
    /// Each game that was left out.
    pub(super) notices: Vec<Sentence>,
}

impl FromFields for ReportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let text = fields.text("games")?.unwrap_or_default();
        let too_many =
            || BadField::new("games", say!("report-too-many", most = GameList::MOST_GAMES));
        let each = (text.len() <= GameList::LONGEST_TEXT).then(|| GameList::read_each(text));
        let each = each.ok_or_else(too_many)?;
        let damaged = (1_usize..).zip(&each).filter(|it| it.1.is_none());
        let unread =
            fields.text("unread")?.unwrap_or_default().split('.').flat_map(str::parse::<u8>);
        let notices = damaged
            .map(|(number, _)| say!("report-damaged", number = number))
            .chain(unread.map(|number| say!("report-unread", number = number)))
            .take(GameList::MOST_GAMES)
            .collect();
        let mut games = GameList::from_iter(each.into_iter().flatten());
        if games.0.len() > GameList::MOST_GAMES {
            return Err(too_many());
        }

        let (sent, count) = (games.clone(), games.0.len() as u32);
        let mut unsided = games.0.iter_mut().filter(|it| it.side.is_none());
        if let Some(side) = fields.keyword::<Side>("firstside")? {
            unsided.next().into_iter().for_each(|it| it.side = Some(side));
        }
        let side = fields.keyword("side")?;
        unsided.for_each(|it| it.side = side);
        let place =
            |name| Ok::<_, BadField>(fields.number::<usize>(name, 1..=count)?.map(|it| it - 1));
        let open = place("open")?;
        if let Some(place) = place("remove")?.filter(|_| open.is_none()) {
            games.0.remove(place);
        }
        Ok(Self { is_changed: games != sent, games, open, notices })
    }
}
