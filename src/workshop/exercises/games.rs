//! The games that exercises are found in.

use fastrand::Rng;

use crate::engine::matches::{Fallibility, imperfect_game};
use crate::rules::{Position, Rules};

const LONGEST_GAME: usize = 90;

/// The unfinished positions of a game between two learners, in a random order.
pub(super) fn shuffled_game(random: &mut Rng) -> Vec<Position> {
    let learner = |()| Fallibility { plies: random.u8(2..=3), percent_random: random.u8(0..25) };
    let sides = [(); 2].map(learner);
    let mut positions = imperfect_game(Position::start(Rules::Five), sides, LONGEST_GAME, random);
    positions.pop();
    random.shuffle(&mut positions);
    positions
}
