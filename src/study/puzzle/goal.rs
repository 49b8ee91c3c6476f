//! What a puzzle asks for, and its short form in a URL.

use std::fmt;
use std::str::FromStr;

use crate::rules::Side;

/// Something that one side can force within so many of its own moves. Winning the game counts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Objective {
    /// The goats leave the tigers without a move.
    Trap { moves: u8 },
    /// The tigers take so many more goats.
    Capture { goats: u8, moves: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// Bring this about against any defence.
    Force(Objective),
    /// Find the one move after which the other side cannot force this.
    Hold(Objective),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Objective {
    const MOST_MOVES: u8 = 6;

    pub(crate) fn side(self) -> Side {
        match self {
            Self::Trap { .. } => Side::Goat,
            Self::Capture { .. } => Side::Tiger,
        }
    }

    pub(crate) fn moves(self) -> u8 {
        let (Self::Trap { moves } | Self::Capture { moves, .. }) = self;
        moves
    }
}

impl Goal {
    /// The side that the player takes.
    pub(crate) fn side(self) -> Side {
        match self {
            Self::Force(objective) => objective.side(),
            Self::Hold(objective) => objective.side().other(),
        }
    }

    pub(crate) fn objective(self) -> Objective {
        let (Self::Force(objective) | Self::Hold(objective)) = self;
        objective
    }

    /// By how far ahead the player must look.
    pub(crate) fn grade(self) -> Grade {
        match self.objective().moves() {
            ..=2 => Grade::Easy,
            3 => Grade::Medium,
            4.. => Grade::Hard,
        }
    }
}

/// `trap3`, `take2in3`, `hold-trap3` or `hold-take2in3`.
impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if matches!(self, Self::Hold(_)) {
            out.write_str("hold-")?;
        }
        match self.objective() {
            Objective::Trap { moves } => write!(out, "trap{moves}"),
            Objective::Capture { goats, moves } => write!(out, "take{goats}in{moves}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UnreadableGoal;

impl FromStr for Goal {
    type Err = UnreadableGoal;

    fn from_str(text: &str) -> Result<Self, UnreadableGoal> {
        let text = text.trim().to_ascii_lowercase();
        let goal = match text.strip_prefix("hold-") {
            Some(threat) => read_objective(threat).map(Self::Hold),
            None => read_objective(&text).map(Self::Force),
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
