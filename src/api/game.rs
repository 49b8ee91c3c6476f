use std::fmt;
use std::str::FromStr;

use super::{Error, Move, Position};
use crate::notation::import::read_record;
use crate::notation::{Record, write_moves, write_pgn};
use crate::rules::{Repeats, Situation};

/// A first position and the moves since.
///
/// It parses from a move list, PGN, FEN, OBX or a link to the site, and prints as a move list.
///
/// ```
/// let mut game: baghchal::Game = "1. c1 a1-b1".parse()?;
/// game.play("a1".parse()?)?;
/// assert_eq!(game.history().len(), 3);
/// assert_eq!(game.pgn().as_deref(), Some(" 1. G13 B1112 2. G11"));
/// assert_eq!(game.to_string().parse::<baghchal::Game>()?, game);
/// # Ok::<(), baghchal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Record);

impl Game {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Self {
        Self(start.record())
    }

    /// The position after the last move.
    pub fn position(&self) -> Position {
        Position(self.0.end())
    }

    /// Each move so far, with the position that it was played in.
    pub fn history(&self) -> Vec<(Position, Move)> {
        let moves = self.0.positions().into_iter().zip(&self.0.moves);
        moves.map(|(before, &played)| (Position(before), Move::of(played))).collect()
    }

    /// Adds a move, unless it is illegal or breaks a ban on repeats that the game's text stated.
    pub fn play(&mut self, played: Move) -> Result<(), Error> {
        let situation = match self.0.repeats {
            Repeats::Allowed => self.0.end().into(),
            Repeats::Banned => Situation::banning(self.0.end(), &self.0.positions()),
        };
        let mv = situation.moves().into_iter().find(|&it| Move::of(it) == played);
        self.0.moves.push(mv.filter(|_| self.0.result.is_none()).ok_or_else(|| played.refused())?);
        Ok(())
    }

    /// In the PGN of the Python package `baghchal`. `None` unless the game begins at the start.
    pub fn pgn(&self) -> Option<String> {
        write_pgn(&self.0)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        read_record(text).map(Self).map_err(Error::of_text)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&write_moves(&self.0))
    }
}
