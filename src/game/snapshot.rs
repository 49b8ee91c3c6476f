//! Everything that the computer's reply may depend on, but for the ban on repeats.

use crate::engine::Skill;
use crate::notation::Keyword;
use crate::rules::{Move, Position, Repeats, Round, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// A person plays this side, and the computer the other.
    One(Side),
    Both,
}

impl Keyword for Player {
    const WORDS: &[(&str, Self)] = &[
        ("G", Self::One(Side::Goat)),
        ("T", Self::One(Side::Tiger)),
        ("B", Self::Both),
        ("goat", Self::One(Side::Goat)),
        ("tiger", Self::One(Side::Tiger)),
        ("goats", Self::One(Side::Goat)),
        ("tigers", Self::One(Side::Tiger)),
    ];
}

impl Player {
    /// The side to move where a form does not say.
    pub fn implied_turn(self, nothing_placed: bool) -> Option<Side> {
        self.side().map(|side| if nothing_placed { Side::Goat } else { side })
    }

    /// The person's side in a game against the computer.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::One(side) => Some(side),
            Self::Both => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub player: Player,
    pub skill: Skill,
    pub seed: u32,
    pub repeats: Repeats,
    /// Whether the person's marked moves are pointed out as they are made.
    pub is_coached: bool,
    pub round: Round,
    pub position: Position,
}

impl Snapshot {
    /// A position by itself, with a person on each side.
    pub fn of(position: Position) -> Self {
        Self {
            player: Player::Both,
            skill: Skill::Expert,
            seed: 0,
            repeats: Repeats::Allowed,
            is_coached: false,
            round: Round::earliest(position),
            position,
        }
    }

    pub fn is_computer(self, side: Side) -> bool {
        self.player == Player::One(side.other())
    }

    pub(super) fn after(self, made: Move) -> Self {
        let round = self.round.after(self.position.turn(), 1);
        Self { round, position: self.position.play(made), ..self }
    }
}
