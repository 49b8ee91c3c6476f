//! Games, opponents and test positions by which players are measured and data is made.

mod hard;
mod imperfect;
mod novice;
mod pairing;
pub mod yardstick;

pub use hard::{HardPosition, sample as sample_hard_positions};
#[cfg_attr(not(feature = "workshop"), allow(unused_imports))]
pub use imperfect::{Fallibility, imperfect_game, ordinary_positions};
pub use pairing::{Contestant, MatchScore, Pairing, ROUNDS};
