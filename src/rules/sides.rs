//! The two sides, their numbers, and the choices among the rules.

pub(crate) const GOATS: u8 = 20;
pub(crate) const TIGERS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Goat,
    Tiger,
}

impl Side {
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Goat => Self::Tiger,
            Self::Tiger => Self::Goat,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Rules {
    #[default]
    Five,
    /// The long game.
    All,
}

impl Rules {
    pub(crate) const fn captures_to_win(self) -> u8 {
        match self {
            Self::Five => 5,
            Self::All => GOATS,
        }
    }
}

/// Whether a position may come up again once every goat is placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Repeats {
    #[default]
    Allowed,
    Banned,
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameResult {
    Won(Side),
    Drawn,
}
