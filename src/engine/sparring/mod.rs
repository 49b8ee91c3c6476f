//! Opponents and test positions by which the skills are measured.

mod hard;
mod matches;
mod novice;
pub(crate) mod yardstick;

pub(crate) use hard::{HardPosition, sample as sample_hard_positions};
pub(crate) use matches::{Pairing, Player, Tally};

use fastrand::Rng;

use super::search::{Search, SearchSettings};
use crate::rules::{Position, Rules};

/// A game that is undecided after so many rounds counts as a draw.
pub(crate) const ROUNDS: u32 = 70;

/// The unfinished positions of a game in which each side searches two to four plies, and plays
/// one move in ten at random.
pub(super) fn imperfect_game(random: &mut Rng) -> Vec<Position> {
    let plies = [random.u8(2..=4), random.u8(2..=4)];
    let (mut position, mut positions) = (Position::start(Rules::Five), Vec::new());
    for ply in 0..2 * ROUNDS as usize {
        let chosen = match random.u8(0..10) {
            0 => random.choice(position.moves()),
            _ => yardstick::choose(position, plies[ply % 2], random),
        };
        let Some(chosen) = chosen else { break };
        positions.push(position);
        position = position.play(chosen);
    }
    positions
}

/// One position from each of `count` imperfect games.
pub(crate) fn ordinary_positions(count: usize, seed: u64) -> Vec<Position> {
    let mut random = Rng::with_seed(seed);
    let one = |_| {
        let game = imperfect_game(&mut random);
        game[random.usize(..game.len())]
    };
    (0..count).map(one).collect()
}

/// Searches `position` as skill 3 does, and counts the nodes.
pub(crate) fn expert_nodes(position: Position) -> u32 {
    let mut search = Search::new(SearchSettings::EXPERT);
    search.score(position);
    search.nodes()
}
