//! Games, opponents and test positions by which players are measured and data is made.

mod hard;
mod imperfect;
mod match_score;
pub mod yardstick;

pub use hard::{HardPosition, sample as sample_hard_positions};
pub use imperfect::{Fallibility, imperfect_game, ordinary_game, ordinary_positions};
pub use match_score::{MatchScore, ROUNDS};
