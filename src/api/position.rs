use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::notation::import::read_record;
use crate::notation::{Record, write_fen, write_obx};
use crate::rules::{self, PointSet, Proposal, Round, Rules, Side};

/// The pieces, the goats taken and the side to move. It is always well formed.
///
/// It parses from any text that a [`Game`](crate::Game) does, as that game's last position, and prints as OBX.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) rules::Position);

impl Position {
    /// Four tigers in the corners, and the goats to move.
    pub fn start(rules: Rules) -> Self {
        Self(rules::Position::start(rules))
    }

    /// The legal moves. A finished game has none.
    pub fn moves(self) -> Vec<Move> {
        self.0.moves().into_iter().map(Move::of).collect()
    }

    /// The position after `played`, or an error if that move is illegal here.
    ///
    /// ```
    /// let start = baghchal::Position::start(baghchal::Rules::Five);
    /// assert!(start.play("c3".parse()?).is_ok());
    /// assert!(start.play("a1b1".parse()?).is_err()); // The goats move first.
    /// # Ok::<(), baghchal::Error>(())
    /// ```
    pub fn play(self, played: Move) -> Result<Self, Error> {
        let mv = self.0.check(played.0).map_err(|_| played.refused())?;
        Ok(Self(self.0.play(mv)))
    }

    /// What stands on each point, row by row from a1 at the top left.
    pub fn board(self) -> [Option<Side>; 25] {
        let mut board = [None; 25];
        PointSet::ALL.for_each(|point| board[point.index()] = self.0.board().piece_at(point));
        board
    }

    /// The side to move.
    pub fn turn(self) -> Side {
        self.0.turn()
    }

    /// The goats that are still to be placed.
    pub fn goats_in_hand(self) -> u8 {
        self.0.in_hand()
    }

    /// The goats that the tigers have captured.
    pub fn goats_taken(self) -> u8 {
        self.0.taken()
    }

    /// `None` while the game goes on.
    pub fn winner(self) -> Option<Side> {
        self.0.winner()
    }

    /// In the FEN of the Python package `baghchal`, such as `B3B/5/2G2/5/B3B B 1`.
    pub fn fen(self) -> String {
        write_fen(&self.record())
    }

    pub(super) fn record(self) -> Record {
        Record::new(self.0, Round::earliest(self.0))
    }
}

impl FromStr for Position {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_record(text).map(|record| Self(record.end())).map_err(Error::of_text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&write_obx(&self.record()))
    }
}

/// A drop such as `c3`, or a step or a capture such as `a1b1`. It parses and prints so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(super) Proposal);

impl Move {
    /// Where the piece stood, as an index into [`Position::board`]. `None` is a drop.
    pub fn from(self) -> Option<usize> {
        self.0.from.map(|point| point.index())
    }

    /// Where the piece goes, as an index into [`Position::board`].
    pub fn to(self) -> usize {
        self.0.to.index()
    }

    pub(super) fn of(mv: rules::Move) -> Self {
        Self(mv.proposal())
    }

    pub(super) fn refused(self) -> Error {
        Error(format!("{self} is not a legal move here"))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse().map(Self).map_err(|_| Error(format!("`{text}` is no move like c3 or a1b1")))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&[self.0.from.map_or("", |point| point.name()), self.0.to.name()].concat())
    }
}
