//! How the tigers come to take a goat.

use crate::rules::{Move, Point, Position};
use crate::study::tactics::Idea;
use crate::study::tactics::features::{positions_along, safe_moves};

/// In each case with a `by`, the goats have no safe answer to that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It was there for the taking.
    Capture {
        jump: Move,
    },
    Fork {
        by: Move,
        goats: [Point; 2],
    },
    /// One goat is attacked.
    Unstoppable {
        by: Move,
        goat: Point,
    },
    /// No goat is attacked.
    NoSafeMove {
        by: Move,
    },
    /// The goats could have put it off, and chose to give the goat.
    Yielded {
        jump: Move,
    },
}

impl Tactic {
    /// What wins the goat that the last move of `line` takes. The tigers move first in `line`.
    pub fn ending(start: Position, line: &[Move]) -> Option<Self> {
        let jump = *line.last().filter(|last| last.captured().is_some())?;
        let Some(ply) = line.len().checked_sub(3) else { return Some(Self::Capture { jump }) };
        Some(
            Self::of(positions_along(start, line)[ply], line[ply])
                .unwrap_or(Self::Yielded { jump }),
        )
    }

    /// The quickest way for the tigers, who are to move, to win a goat within two moves.
    pub fn open_to_tigers(position: Position) -> Option<Self> {
        let moves = position.moves();
        let jump = moves.iter().find(|legal| legal.captured().is_some());
        let capture = jump.map(|&jump| Self::Capture { jump });
        capture.or_else(|| moves.iter().find_map(|&by| Self::of(position, by)))
    }

    /// The tigers' move that does it.
    pub fn key_move(self) -> Move {
        match self {
            Self::Capture { jump } | Self::Yielded { jump } => jump,
            Self::Fork { by, .. } | Self::Unstoppable { by, .. } | Self::NoSafeMove { by } => by,
        }
    }

    /// `None` unless the tigers' move `by` leaves the goats with no safe answer.
    pub fn of(position: Position, by: Move) -> Option<Self> {
        let after = position.play(by);
        if safe_moves(after).next().is_some() {
            return None;
        }
        let mut attacked = after.threatened_goats();
        Some(match (attacked.next(), attacked.next()) {
            (Some(first), Some(second)) => Self::Fork { by, goats: [first, second] },
            (Some(goat), None) => Self::Unstoppable { by, goat },
            (None, _) => Self::NoSafeMove { by },
        })
    }

    pub fn idea(self) -> Option<Idea> {
        match self {
            Self::Capture { .. } => Some(Idea::LooseGoat),
            Self::Fork { .. } => Some(Idea::Fork),
            Self::Unstoppable { .. } => Some(Idea::Threat),
            Self::NoSafeMove { .. } => Some(Idea::NoSafeMove),
            Self::Yielded { .. } => None,
        }
    }
}
