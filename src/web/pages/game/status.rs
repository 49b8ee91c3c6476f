//! The words above the board: whose turn it is, against whom, and how the game ended.

use crate::engine::{PerfectPlay, Skill};
use crate::game::{Game, GameEnd, Player};
use crate::rules::{Position, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::request::RequestContext;

/// A draw against this opponent, or a stronger one, is an achievement.
const STRONG: Skill = Skill::Expert;

/// Who really plays the computer's side.
pub(super) struct Opponent {
    /// `None` between two people.
    pub(super) skill: Option<Skill>,
    /// Why that is not the one asked for.
    pub(super) notice: Option<Sentence>,
}

impl Opponent {
    /// `has_stood_in` may come from a replica that lacks what this one has.
    pub(super) fn of(game: &Game, context: &RequestContext, has_stood_in: bool) -> Self {
        let snapshot = game.snapshot();
        let perfect_play = match context.perfect_play(snapshot.position.rules()) {
            PerfectPlay::Available if has_stood_in => PerfectPlay::Unavailable,
            other => other,
        };
        let skill = snapshot.player.side().map(|_| perfect_play.stand_in(snapshot.skill));
        let notice = skill.filter(|&it| it != snapshot.skill).map(|_| match perfect_play {
            PerfectPlay::OtherRules => say!("notice-long-game-skill"),
            PerfectPlay::Coming => say!("notice-perfect-coming"),
            _ => say!("notice-no-perfect"),
        });
        Self { skill, notice }
    }
}

/// How the game ended for whoever reads the page. It is also the status's class.
pub(super) fn mood(game: &Game, opponent: &Opponent) -> &'static str {
    match game.end().map(GameEnd::winner) {
        None => "",
        Some(Some(winner)) if game.snapshot().is_computer(winner) => "over lost",
        Some(None) if opponent.skill < Some(STRONG) => "over",
        Some(_) => "over won",
    }
}

pub(super) fn heading(game: &Game, opponent: &Opponent) -> Sentence {
    let (snapshot, position) = (game.snapshot(), game.position());
    match (game.end().map(GameEnd::winner), snapshot.player) {
        (Some(None), _) if opponent.skill >= Some(STRONG) => say!("heading-you-held"),
        (Some(None), _) => say!("heading-draw"),
        (Some(Some(side)), Player::Both) => say!("heading-side-wins", side = side),
        (Some(Some(side)), _) if snapshot.is_computer(side) => say!("heading-you-lose"),
        (Some(_), _) => say!("heading-you-win"),
        (None, _) if game.awaits_computer() => say!("heading-computer"),
        (None, Player::Both) if position.is_drop_turn() => say!("heading-goats-drop"),
        (None, Player::Both) => say!("heading-side-moves", side = position.turn()),
        (None, _) if position.is_drop_turn() => say!("heading-you-drop"),
        (None, _) => say!("heading-you-move", side = position.turn()),
    }
}

pub(super) fn goal(position: Position) -> Sentence {
    match position.turn() {
        Side::Goat => say!("goal-goats", most = position.rules().captures_to_win()),
        Side::Tiger => say!("goal-tigers", most = position.rules().captures_to_win()),
    }
}
