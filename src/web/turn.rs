//! One call, as in 1999: read the move from the form, play it, and let the computer reply.

use axum::http::StatusCode;
use axum::response::Response;

use super::fields::{BadField, Fields};
use super::problem::Problem;
use super::snapshot_fields::{Loaded, Written};
use super::view::narration;
use super::visit::Visit;
use super::words::{Sentence, say};
use crate::engine::{Reply, Skill};
use crate::game::{Game, Player};
use crate::rules::{Point, Proposal, Rules};

// These fields carry a notice across a redirect, which another process may answer.
const HISTORY_DROPPED: &str = "historydropped";
const STAND_IN: &str = "standin";

/// A game after whatever move the form held.
pub(super) struct Turn {
    pub(super) game: Game,
    pub(super) history_dropped: bool,
    /// The piece that is picked up and not yet moved.
    pub(super) picked: Option<Point>,
    /// Why the move was not played.
    pub(super) refusal: Option<Sentence>,
    pub(super) person_moved: bool,
    pub(super) reply: Option<Reply>,
}

impl Turn {
    /// Plays the move in `from` and `move`, if there is one.
    pub(super) fn of_person(loaded: Loaded, fields: &Fields) -> Result<Self, BadField> {
        let Loaded { mut game, history_dropped, is_opening_call } = loaded;
        let (from, typed) = (fields.text("from")?, fields.text("move")?);
        let played = match typed.filter(|_| !is_opening_call) {
            None => from.map(read_point).transpose().map(|_| false),
            Some(typed) => read_move(from, typed).and_then(|proposal| {
                game.play_person(proposal).map(|()| true).map_err(narration::refusal)
            }),
        };
        let person_moved = played == Ok(true);
        let picked = from.filter(|_| !person_moved).and_then(|text| text.parse().ok());
        Ok(Self { game, history_dropped, picked, refusal: played.err(), person_moved, reply: None })
    }

    /// The person's move, then the computer's if it is its turn.
    pub(super) async fn of_both(visit: &Visit) -> Result<Self, Problem> {
        let mut turn = Self::of_person(visit.fields.game()?, &visit.fields)?;
        if turn.refusal.is_some() || !turn.game.snapshot().awaits_computer() {
            return Ok(turn);
        }
        visit.think(move |engine| Self { reply: turn.game.play_computer(engine), ..turn }).await
    }

    pub(super) fn changed_position(&self) -> bool {
        self.person_moved || self.reply.is_some()
    }

    /// What just happened, to lead the page's title.
    pub(super) fn headline(&self, news: &[Sentence]) -> Option<Sentence> {
        self.refusal.as_ref().or(news.last()).cloned()
    }

    pub(super) fn with_status(&self, mut page: Response) -> Response {
        if self.refusal.is_some() {
            *page.status_mut() = StatusCode::UNPROCESSABLE_ENTITY;
        }
        page
    }

    /// What the player should know although the game goes on.
    pub(super) fn notices(&self, visit: &Visit) -> Vec<Sentence> {
        let snapshot = self.game.snapshot();
        let wants_perfect = snapshot.skill == Skill::Perfect && snapshot.player != Player::Both;
        let lacks_solution = visit.site.engine.perfect_play(crate::rules::Rules::Five)
            != crate::engine::PerfectPlay::Available
            || visit.fields.has(STAND_IN);
        let stand_in = match snapshot.position.rules() {
            Rules::All => wants_perfect.then(|| say!("notice-long-game-skill")),
            Rules::Five => (wants_perfect && lacks_solution).then(|| say!("notice-no-solution")),
        };
        let dropped = self.history_dropped || visit.fields.has(HISTORY_DROPPED);
        dropped.then(|| say!("notice-history-dropped")).into_iter().chain(stand_in).collect()
    }

    /// The fields of the page that shows this turn's result.
    pub(super) fn result(&self) -> Written {
        let snapshot = self.game.snapshot();
        let stood_in = self.reply.is_some_and(|reply| reply.skill != snapshot.skill);
        let flags = [(self.history_dropped, HISTORY_DROPPED), (stood_in, STAND_IN)];
        let raised = flags.into_iter().filter(|&(is_raised, _)| is_raised);
        raised.fold(Written::game(&self.game), |written, (_, name)| written.with(name, 1))
    }
}

fn read_point(text: &str) -> Result<Point, Sentence> {
    text.parse().map_err(|_| say!("illegal-unreadable-point", text = text))
}

/// A move of two points ignores `from`.
fn read_move(from: Option<&str>, typed: &str) -> Result<Proposal, Sentence> {
    match (typed.parse().map_err(|_| say!("illegal-unreadable", text = typed))?, from) {
        (Proposal { from: None, to }, Some(from)) => {
            Ok(Proposal { from: Some(read_point(from)?), to })
        }
        (proposal, _) => Ok(proposal),
    }
}
