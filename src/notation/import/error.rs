//! Why a text cannot be imported, and where in it.

use super::words::{PointNumbering, offset};
use crate::rules::{Illegal, Impossible, Side};

/// The most characters in each part of an excerpt.
const QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportError {
    pub fault: ImportFault,
    /// `None` if no one place is at fault.
    pub place: Option<Excerpt>,
}

impl From<ImportFault> for ImportError {
    fn from(fault: ImportFault) -> Self {
        Self { fault, place: None }
    }
}

impl From<Impossible> for ImportFault {
    fn from(cause: Impossible) -> Self {
        Self::Position(BadPosition::Impossible(cause))
    }
}

/// The line at fault as the person wrote it, cut to a sane length around the culprit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// Counts from 1.
    pub line: usize,
    pub before: String,
    pub culprit: String,
    pub after: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportFault {
    /// Neither a move nor a position.
    NothingFound,
    /// A second game or position begins here.
    MoreThanOne,
    /// The first move has this number, and no position says where it is played.
    BeginningMissing {
        number: u16,
    },
    /// The move numbers skip this move.
    MoveMissing {
        number: u16,
        side: Side,
    },
    Misnumbered {
        expected: u16,
    },
    /// The moves are legal whether the points count from 0 or from 1.
    AmbiguousNumbering,
    /// A variation or a comment never ends.
    Unclosed,
    /// The value of a tag that bears on the game.
    UnknownValue {
        choices: [&'static str; 2],
    },
    TwoResults,
    TwoLinks,
    /// A link's code or its moves are damaged.
    LinkCut,
    /// This field of a link is missing, repeated or unreadable.
    Field(&'static str),
    /// A whole position is needed.
    BoardAlone,
    Position(BadPosition),
    Move {
        round: u16,
        side: Side,
        cause: BadMove,
        numbering: Option<PointNumbering>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    Unreadable,
    /// A piece is named, but not where it goes.
    Unfinished,
    /// The text gives the move to the side that is not to move.
    OutOfTurn,
    /// It brings back a position, and that is banned.
    Repeats,
    Illegal(Illegal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPosition {
    RowCount {
        rows: usize,
    },
    /// Rows count from 1, at the top.
    RowLength {
        row: usize,
        points: usize,
    },
    /// Of a `boardarray`.
    PointCount {
        points: usize,
    },
    Character(char),
    /// Of an array's two kinds of piece, both or neither are four.
    WhichTigers,
    Missing(PositionField),
    /// FEN: more goats stand on the board than the goats have had moves.
    TooFewGoatMoves {
        goat_moves: u16,
        on_board: u8,
    },
    /// The three numbers do not add up to twenty.
    GoatsDoNotAddUp {
        in_hand: u16,
        on_board: u8,
        taken: u8,
    },
    Impossible(Impossible),
}

/// What follows the board in FEN or OBX.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionField {
    Turn,
    /// FEN's last number.
    GoatMoves,
    /// OBX's `c0`.
    Taken,
}

/// A fault, and the slice of the text being read at which reading stopped.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop<'a>(pub(super) ImportFault, pub(super) &'a str);

impl Stop<'_> {
    /// `read` is the text that was being read. It has each character where `original` has it.
    pub(super) fn locate(self, read: &str, original: &str) -> ImportError {
        let Self(fault, culprit) = self;
        let place = (!culprit.is_empty()).then(|| {
            let in_original = |at: usize| {
                let found = original.char_indices().nth(read[..at].chars().count());
                found.map_or(original.len(), |(at, _)| at)
            };
            let begins = offset(read, culprit);
            Excerpt::new(original, in_original(begins), in_original(begins + culprit.len()))
        });
        ImportError { fault, place }
    }
}

impl Excerpt {
    fn new(text: &str, begins: usize, ends: usize) -> Self {
        let in_line = |it: &char| !matches!(it, '\n' | '\r');
        let above = text[..begins].replace("\r\n", "\n");
        let before = Vec::from_iter(above.chars().rev().take_while(in_line).take(QUOTED));
        let culprit =
            String::from_iter(text[begins..ends].chars().take_while(in_line).take(QUOTED));
        let after = text[begins + culprit.len()..].chars().take_while(in_line).take(QUOTED);
        Self {
            line: 1 + above.matches(['\n', '\r']).count(),
            before: before.into_iter().rev().collect(),
            after: after.collect(),
            culprit,
        }
    }
}
