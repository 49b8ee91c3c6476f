//! Everything that the computer's reply may depend on.

use crate::engine::Skill;
use crate::rules::{Move, Position, Round, Rules, Side};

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
    pub(crate) round: Round,
    pub(crate) position: Position,
}

impl Snapshot {
    pub(crate) fn new_game(player: Player, skill: Skill, rules: Rules, seed: u32) -> Self {
        Self { player, skill, seed, ..Self::of(Position::start(rules)) }
    }

    /// A position by itself, with a person on each side.
    pub(crate) fn of(position: Position) -> Self {
        let round = Round::earliest(position);
        Self { player: Player::Both, skill: Skill::Expert, seed: 0, round, position }
    }

    pub(crate) fn is_computer(self, side: Side) -> bool {
        self.player == Player::One(side.other())
    }

    pub(crate) fn awaits_computer(self) -> bool {
        self.is_computer(self.position.turn()) && self.position.ending().is_none()
    }

    pub(super) fn after(self, legal: Move) -> Self {
        let round = self.round.after(self.position.turn(), 1);
        Self { round, position: self.position.play(legal), ..self }
    }
}
