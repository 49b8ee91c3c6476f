//! Games, opponents and test positions by which players are measured and data is made.

mod hard;
mod imperfect;
mod novice;
mod pairing;
pub(crate) mod yardstick;

pub(crate) use hard::{HardPosition, sample as sample_hard_positions};
#[cfg_attr(not(feature = "workshop"), allow(unused_imports))]
pub(crate) use imperfect::{Fallibility, imperfect_game, ordinary_positions};
pub(crate) use pairing::{Contestant, MatchScore, Pairing, ROUNDS};
