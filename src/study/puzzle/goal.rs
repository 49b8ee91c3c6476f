//! What a puzzle asks for, and its short form in a URL.

use std::fmt;
use std::str::FromStr;

use crate::notation::Keyword;
use crate::rules::{Point, Position, Side};
use crate::study::tactics::{Aim, RuleOfThumb, TooDeep};

/// Something that one side can force within so many of its own moves. Winning the game counts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objective {
    /// The goats leave the tigers without a move.
    Trap { moves: u8 },
    /// The tigers take so many more goats.
    Capture { goats: u8, moves: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Bring this about against any defence.
    Force(Objective),
    /// Find a move after which the other side cannot force this.
    Hold(Objective),
    /// Find a move that follows this rule of thumb as well as any.
    Follow(RuleOfThumb),
    /// Bring a piece to this point.
    Reach(Point),
}

/// Why a position and a goal make no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidExercise {
    /// The goal is for the side that is not to move.
    WrongSide,
    GameOver,
    /// No move meets the goal, or it asks for more goats than would end the game.
    Impossible,
    /// The proof takes more work than one request is allowed.
    TooDeep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Objective {
    const MOST_MOVES: u8 = 6;

    pub fn side(self) -> Side {
        match self {
            Self::Trap { .. } => Side::Goat,
            Self::Capture { .. } => Side::Tiger,
        }
    }

    pub fn moves(self) -> u8 {
        let (Self::Trap { moves } | Self::Capture { moves, .. }) = self;
        moves
    }

    /// Its goats count from `start`.
    pub fn aim(self, start: Position) -> Aim {
        match self {
            Self::Trap { .. } => Aim::Win,
            Self::Capture { goats, .. } => Aim::Take(start.taken() + goats),
        }
    }
}

impl From<TooDeep> for InvalidExercise {
    fn from(_: TooDeep) -> Self {
        Self::TooDeep
    }
}

impl Goal {
    /// The side that the player takes, unless either may.
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Force(objective) => Some(objective.side()),
            Self::Hold(objective) => Some(objective.side().other()),
            Self::Follow(rule) => Some(rule.side()),
            Self::Reach(_) => None,
        }
    }

    /// How many moves ahead the player must look. A count is about as hard as two.
    pub fn lookahead(self) -> u8 {
        match self {
            Self::Force(objective) | Self::Hold(objective) => objective.moves(),
            Self::Follow(_) => 2,
            Self::Reach(_) => 1,
        }
    }

    pub fn grade(self) -> Grade {
        match self.lookahead() {
            ..=2 => Grade::Easy,
            3 => Grade::Medium,
            4.. => Grade::Hard,
        }
    }
}

impl Keyword for Grade {
    const WORDS: &[(&str, Self)] =
        &[("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
}

impl fmt::Display for Objective {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Trap { moves } => write!(out, "trap{moves}"),
            Self::Capture { goats, moves } => write!(out, "take{goats}in{moves}"),
        }
    }
}

/// `trap3`, `take2in3`, `hold-trap3`, `hold-take2in3`, `reach-c3`, or a rule's word.
impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Force(objective) => write!(out, "{objective}"),
            Self::Hold(objective) => write!(out, "hold-{objective}"),
            Self::Follow(rule) => out.write_str(rule.word()),
            Self::Reach(point) => write!(out, "reach-{point}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnreadableGoal;

impl FromStr for Goal {
    type Err = UnreadableGoal;

    fn from_str(text: &str) -> Result<Self, UnreadableGoal> {
        let text = text.trim().to_ascii_lowercase();
        let goal = match text.split_once('-') {
            Some(("hold", threat)) => read_objective(threat).map(Self::Hold),
            Some(("reach", point)) => point.parse().ok().map(Self::Reach),
            _ => read_objective(&text)
                .map(Self::Force)
                .or(RuleOfThumb::from_word(&text).map(Self::Follow)),
        };
        goal.ok_or(UnreadableGoal)
    }
}

fn read_objective(text: &str) -> Option<Objective> {
    let count =
        |digits: &str| digits.parse().ok().filter(|n| (1..=Objective::MOST_MOVES).contains(n));
    if let Some(moves) = text.strip_prefix("trap") {
        return Some(Objective::Trap { moves: count(moves)? });
    }
    let (goats, moves) = text.strip_prefix("take")?.split_once("in")?;
    Some(Objective::Capture { goats: count(goats)?, moves: count(moves)? })
}
