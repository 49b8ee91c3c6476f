//! Points, lines, positions, legal moves and the end of the game.

mod board;
mod legality;
mod lines;
mod movegen;
mod moves;
mod outcome;
mod point;
mod position;
mod round;
mod setup;
mod sides;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
pub(crate) use legality::Illegal;
pub(crate) use lines::Direction;
pub(crate) use movegen::MoveList;
pub(crate) use moves::{Move, Proposal};
pub(crate) use outcome::{Outcome, Value};
pub(crate) use point::{Point, PointSet};
pub(crate) use position::{Ending, Position};
pub(crate) use round::Round;
pub(crate) use setup::{Impossible, Setup};
pub(crate) use sides::{GOATS, GameResult, Repeats, Rules, Side, TIGERS};
pub(crate) use symmetry::Symmetry;
