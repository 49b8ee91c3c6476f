//! Why a text cannot be imported. Quoted text is as the person wrote it, cut to a sane length.

use crate::rules::{Illegal, Impossible, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    /// Neither a move nor a position.
    NothingFound,
    /// A second game or position begins with `text`.
    MoreThanOne {
        text: String,
    },
    /// The first move is numbered `round`, and no position says where it is played.
    BeginningMissing {
        round: u16,
    },
    /// The `Rules` tag is neither `five` nor `all`.
    UnknownRules {
        text: String,
    },
    Position(BadPosition),
    Move {
        round: u16,
        side: Side,
        text: String,
        cause: BadMove,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadMove {
    Unreadable,
    /// A piece is named, but not where it goes.
    Unfinished,
    /// The PGN gives the move to the side that is not to move.
    OutOfTurn,
    Illegal(Illegal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPosition {
    RowCount {
        rows: usize,
    },
    /// Rows count from 1, at the top.
    RowLength {
        row: usize,
        points: usize,
    },
    Character(char),
    Missing(Field),
    /// FEN: more goats stand on the board than the goats have had moves.
    TooFewGoatMoves {
        goat_moves: u16,
        on_board: u8,
    },
    /// OBX: the three numbers do not add up to twenty.
    GoatsDoNotAddUp {
        in_hand: u16,
        on_board: u8,
        taken: u8,
    },
    Impossible(Impossible),
}

/// What follows the board in FEN or OBX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Turn,
    /// FEN's last number.
    GoatMoves,
    /// OBX's `c0`.
    Taken,
}

impl From<BadPosition> for ImportError {
    fn from(cause: BadPosition) -> Self {
        Self::Position(cause)
    }
}

pub(super) fn quoted(text: &str) -> String {
    text.chars().take(40).collect()
}
