//! The games that exercises are found in.

use fastrand::Rng;

use crate::engine::matches::{Fallibility, imperfect_game};
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Pairing};
use crate::rules::{Position, Rules, Side};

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

/// The same of a game between two of the skills from 1.25 to 2.5.
pub(super) fn shuffled_match(random: &mut Rng) -> Vec<Position> {
    let [player, opponent] =
        [(); 2].map(|()| Contestant::Skill(Skill::ALL[random.u8(1..=6) as usize]));
    let pairing = Pairing { player, side: Side::Goat, opponent, rounds: LONGEST_GAME as u32 / 2 };
    let mut positions =
        pairing.game(&Engine::default(), Position::start(Rules::Five), random.u32(..));
    positions.pop();
    random.shuffle(&mut positions);
    positions
}
