//! `/report`: what a player's games show, taken together. Its URL holds them all.

mod api;
mod chart;
mod page;
mod question;

use axum::response::Response;

use crate::rules::Side;
use crate::study::report::{GameList, Report};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::QueryFields;
pub(super) use api::show as json;

pub(super) struct ReportRequest {
    /// With any side that the request gives, and without a game that it removes.
    games: GameList,
    is_changed: bool,
    /// The place of a game to review.
    open: Option<usize>,
    /// Each game that was left out.
    notices: Vec<Sentence>,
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

pub(super) async fn show(
    context: RequestContext,
    Parsed(ReportRequest { games, is_changed, open, notices }): Parsed<ReportRequest>,
) -> Result<Response, Problem> {
    let context = context.reporting(&games);
    if let Some(place) = open {
        return Ok(context.link("/review").to(&QueryFields::game(&games.0[place].game)).redirect());
    }
    if is_changed {
        return Ok(context.link("/report").redirect());
    }
    if games.0.is_empty() || games.0.iter().any(|it| it.side.is_none()) {
        return question::show(&context, &games, notices);
    }
    let report = context.run_on_pool(Priority::Study, |engine| Report::of(games, engine)).await?;
    page::show(&context, &report, notices)
}
