//! Points, lines, positions, legal moves and the end of the game.

mod legality;
mod lines;
mod movegen;
mod moves;
mod point;
mod position;
mod setup;
mod symmetry;
#[cfg(test)]
mod tests;

pub(crate) use legality::Illegal;
pub(crate) use lines::Direction;
pub(crate) use movegen::MoveList;
pub(crate) use moves::{Move, Proposal};
pub(crate) use point::{Point, PointSet};
pub(crate) use position::{Ending, GOATS, Position, Rules, Side, TIGERS};
pub(crate) use setup::{Board, Impossible, Setup};
pub(crate) use symmetry::Symmetry;
