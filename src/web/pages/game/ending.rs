//! What the game page offers when the game ends, or might.

use crate::engine::{PerfectPlay, Skill};
use crate::game::{DrawOffer, Game, Player, Snapshot};
use crate::notation::Keyword;
use crate::rules::{GameResult, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::request::RequestNotice;
use crate::web::view::{QueryFields, narration, opponent_name, rematch};

pub(super) struct EndingView {
    pub(super) reason: Sentence,
    /// The games on offer, the most fitting first.
    pub(super) next: Vec<NextGame>,
}

pub(super) struct NextGame {
    pub(super) label: Sentence,
    /// Its opponent, if that is a new one.
    pub(super) opponent: Option<Sentence>,
    pub(super) route: &'static str,
    pub(super) fields: QueryFields,
}

/// A draw that awaits an answer.
pub(super) struct OfferView {
    pub(super) words: Vec<Sentence>,
    pub(super) accept: Sentence,
    /// The game once it is turned down.
    pub(super) declined: QueryFields,
}

impl EndingView {
    pub(super) fn of(game: &Game, opponent: Option<Skill>, perfect: PerfectPlay) -> Option<Self> {
        let (end, now) = (game.end()?, game.snapshot());
        let offer = |label, next: Snapshot| {
            let (route, fields) =
                rematch(game, |it| Snapshot { player: next.player, skill: next.skill, ..it });
            let opponent =
                (next.skill != now.skill).then(|| opponent_name(next.skill, now.repeats));
            NextGame { label, opponent, route, fields }
        };
        let person = now.player.side();
        let stronger = opponent.filter(|_| end.winner() == person).and_then(|beaten| {
            Skill::ALL.into_iter().find(|&it| it > beaten && perfect.stand_in(it) == it)
        });
        let other_side = person.map(|side| Player::One(side.other()));
        let next = [
            stronger.map(|skill| offer(say!("next-opponent"), Snapshot { skill, ..now })),
            Some(offer(say!("rematch"), now)),
            other_side.map(|player| offer(say!("change-sides"), Snapshot { player, ..now })),
        ];
        Some(Self {
            reason: narration::game_state(game),
            next: next.into_iter().flatten().collect(),
        })
    }
}

impl OfferView {
    /// The other player's offer, or one that this very board has earned.
    pub(super) fn of(
        game: &Game,
        earned: Option<DrawOffer>,
        notices: &[RequestNotice],
    ) -> Option<Self> {
        let declined = |notice| QueryFields::game(game).without("offer").with_notice(notice);
        if game.is_draw_proposed() {
            let advice = notices.contains(&RequestNotice::Offering).then(|| say!("draw-send"));
            let words = [say!("draw-proposed")].into_iter().chain(advice).collect();
            let declined = declined(RequestNotice::Declining).with_notice(RequestNotice::PlayOn);
            return Some(Self { words, accept: say!("draw-accept"), declined });
        }
        let why = match earned.filter(|_| !notices.contains(&RequestNotice::PlayOn))? {
            DrawOffer::Repetition => say!("draw-repetition"),
            DrawOffer::Rounds => say!("draw-rounds", rounds = DrawOffer::ROUNDS),
        };
        let declined = declined(RequestNotice::PlayOn);
        Some(Self { words: vec![why], accept: say!("draw-take"), declined })
    }
}

/// Each way to resign: its `result`, and its label.
pub(super) fn resignations(player: Player) -> Vec<(&'static str, Sentence)> {
    let by = |side: Side| GameResult::Won(side.other()).word();
    match player {
        Player::One(side) => vec![(by(side), say!("resign"))],
        Player::Both => [Side::Goat, Side::Tiger]
            .map(|side| (by(side), say!("resign-side", side = side)))
            .into(),
    }
}
