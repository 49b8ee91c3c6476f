//! Drills: an ending played out against the engine's best.

use std::fmt;
use std::str::FromStr;

use super::goal::UnreadableGoal;
use crate::rules::{Side, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drill {
    /// Perfect play takes `par` moves.
    Win { par: u8 },
    /// Last so many moves.
    Draw { moves: u8 },
}

impl Drill {
    /// Three times this many rounds fit in a history.
    pub(super) const LONGEST: u8 = 60;

    /// The player's moves after which the drill is over.
    pub fn limit(self) -> u8 {
        match self {
            Self::Win { par } => 3 * par,
            Self::Draw { moves } => moves,
        }
    }

    /// What the player's move must keep.
    pub(super) fn is_kept_by(self, value: Value, player: Side) -> bool {
        match self {
            Self::Win { .. } => value == Value::Win(player),
            Self::Draw { .. } => value != Value::Win(player.other()),
        }
    }
}

/// `win7` or `draw10`.
impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Win { par } => write!(out, "win{par}"),
            Self::Draw { moves } => write!(out, "draw{moves}"),
        }
    }
}

impl FromStr for Drill {
    type Err = UnreadableGoal;

    fn from_str(text: &str) -> Result<Self, UnreadableGoal> {
        let text = text.trim().to_ascii_lowercase();
        let count = |word| {
            text.strip_prefix(word)?.parse().ok().filter(|it| (1..=Self::LONGEST).contains(it))
        };
        let win = count("win").map(|par| Self::Win { par });
        win.or(count("draw").map(|moves| Self::Draw { moves })).ok_or(UnreadableGoal)
    }
}
