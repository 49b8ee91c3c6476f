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
mod situation;
mod symmetry;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use legality::Illegal;
pub use lines::Direction;
pub use movegen::MoveList;
pub use moves::{Move, Proposal};
pub use outcome::{Outcome, Value};
pub use point::{Point, PointSet};
pub use position::{Ending, Position};
pub use round::Round;
pub use setup::{Impossible, Setup};
pub use sides::{GOATS, GameResult, Repeats, Rules, Side, TIGERS};
pub use situation::Situation;
pub use symmetry::Symmetry;
