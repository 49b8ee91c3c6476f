//! Quick games between fallible players: the source of test positions, training data and exercises.

use fastrand::Rng;

use super::{ROUNDS, yardstick};
use crate::engine::dice::choice;
use crate::rules::{Move, Position, Rules, Side};

/// How one side goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallibility {
    /// How far it looks with the yardstick's search, from 1.
    pub plies: u8,
    /// How often it plays any move at all.
    pub percent_random: u8,
}

impl Fallibility {
    /// `None` when the game is over.
    pub fn choose(self, position: Position, random: &mut Rng) -> Option<Move> {
        if random.u8(0..100) < self.percent_random {
            choice(&position.moves(), random)
        } else {
            yardstick::choose(position, self.plies, random)
        }
    }
}

/// Every position of a game of at most `plies` moves: `start` first, whose rules it is played by,
/// and last the end, if it came.
pub fn imperfect_game(
    start: Position,
    [goats, tigers]: [Fallibility; 2],
    plies: usize,
    random: &mut Rng,
) -> Vec<Position> {
    let mut positions = vec![start];
    for ply in 0..plies {
        let position = positions[ply];
        let mover = if position.turn() == Side::Goat { goats } else { tigers };
        let Some(chosen) = mover.choose(position, random) else { break };
        positions.push(position.play(chosen));
    }
    positions
}

/// The positions with a move played in a game where each side searches two to four plies, and
/// plays one move in ten at random.
pub fn ordinary_game(rules: Rules, random: &mut Rng) -> Vec<Position> {
    let sides = [(); 2].map(|()| Fallibility { plies: random.u8(2..=4), percent_random: 10 });
    let mut game = imperfect_game(Position::start(rules), sides, 2 * ROUNDS as usize, random);
    game.pop();
    game
}

/// One unfinished position from each of `count` ordinary games.
pub fn ordinary_positions(rules: Rules, count: usize, seed: u64) -> Vec<Position> {
    let mut random = Rng::with_seed(seed);
    (0..count).filter_map(|_| choice(&ordinary_game(rules, &mut random), &mut random)).collect()
}
