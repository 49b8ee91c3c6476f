//! The two sides, their numbers, and the choices among the rules.

pub const GOATS: u8 = 20;
pub const TIGERS: u8 = 4;

/// A player, or one of that player's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Twenty goats, who move first, and win by leaving the tigers no move.
    Goat,
    /// Four tigers, who capture by jumping.
    Tiger,
}

impl Side {
    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Goat => Self::Tiger,
            Self::Tiger => Self::Goat,
        }
    }
}

/// How many goats the tigers must take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rules {
    /// The usual game.
    #[default]
    Five,
    /// The long game, to all twenty.
    All,
}

impl Rules {
    /// 5 or 20.
    pub const fn captures_to_win(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::All => GOATS,
        }
    }
}

/// Whether a position may come up again once every goat is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Repeats {
    #[default]
    Allowed,
    Banned,
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameResult {
    Won(Side),
    Drawn,
}
