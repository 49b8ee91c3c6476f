//! Everything that the computer's reply may depend on.

use crate::engine::Skill;
use crate::rules::{GOATS, Move, Position, Rules, Side};

/// The round counter stays here.
pub(crate) const LAST_ROUND: u16 = 9999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Player {
    /// A person plays this side, and the computer the other.
    One(Side),
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub(crate) player: Player,
    pub(crate) skill: Skill,
    pub(crate) seed: u32,
    pub(crate) round: u16,
    pub(crate) position: Position,
}

/// While goats are in hand this is the only round that fits.
pub(crate) fn earliest_round(position: Position) -> u16 {
    u16::from(GOATS - position.in_hand()) + u16::from(position.turn() == Side::Goat)
}

impl Snapshot {
    pub(crate) fn new_game(player: Player, skill: Skill, rules: Rules, seed: u32) -> Self {
        Self { player, skill, seed, round: 1, position: Position::start(rules) }
    }

    /// A position by itself, with a person on each side.
    pub(crate) fn of(position: Position) -> Self {
        let round = earliest_round(position);
        Self { player: Player::Both, skill: Skill::Expert, seed: 0, round, position }
    }

    pub(crate) fn is_computer(self, side: Side) -> bool {
        self.player == Player::One(side.other())
    }

    pub(crate) fn awaits_computer(self) -> bool {
        self.is_computer(self.position.turn()) && self.position.ending().is_none()
    }

    pub(super) fn after(self, legal: Move) -> Self {
        let round = self.round + u16::from(self.position.turn() == Side::Tiger);
        Self { round: round.min(LAST_ROUND), position: self.position.play(legal), ..self }
    }
}
