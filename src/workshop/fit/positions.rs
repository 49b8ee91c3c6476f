//! The positions to learn from: imperfect games, what a search would visit near them, and a
//! share drawn uniformly so that nothing is wholly strange.

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::eval::network::features::TAKEN_KNOWN;
use crate::engine::sparring::yardstick;
use crate::rules::{Board, GOATS, Move, PointSet, Position, Rules, Setup, Side, TIGERS};

/// Sliding soon goes round in circles, which adds nothing new.
const GAME_PLIES: usize = 70;
const UNIFORM_PER_GAME: usize = 60;
/// Half of what the games give is repeats, which are cleared out this often to save memory.
const GAMES_AT_ONCE: usize = 60_000;

/// Distinct canonical positions of unfinished games, in order.
pub(super) fn gather(games: u32, random: &mut Rng) -> Vec<Position> {
    let seeds: Vec<_> = (0..games).map(|_| random.u64(..)).collect();
    let mut positions = Vec::new();
    for seeds in seeds.chunks(GAMES_AT_ONCE) {
        let found = seeds.par_iter().flat_map_iter(|&it| around_one_game(&mut Rng::with_seed(it)));
        positions.par_extend(found.filter(|it| it.ending().is_none()).map(Position::canonical));
        positions.par_sort_unstable();
        positions.dedup();
    }
    positions.shrink_to_fit();
    positions
}

fn around_one_game(random: &mut Rng) -> Vec<Position> {
    let mut found: Vec<_> = (0..UNIFORM_PER_GAME).filter_map(|_| uniform(random)).collect();
    let mut style = || (random.u8(2..=3), random.u8(0..16));
    let (goats, tigers) = (style(), style());
    let mut position = Position::start(Rules::Five);
    for _ in 0..GAME_PLIES {
        // The opening has few positions that are close to the edge of a win.
        let walks = if position.in_hand() > 12 { 1 } else { 3 };
        for _ in 0..walks {
            walk(position, random, &mut found);
        }
        let (plies, percent_random) = if position.turn() == Side::Goat { goats } else { tigers };
        let chosen = if random.u8(0..100) < percent_random {
            random.choice(position.moves())
        } else {
            yardstick::choose(position, plies, random)
        };
        let Some(chosen) = chosen else { break };
        position = position.play(chosen);
        found.push(position);
    }
    found
}

fn walk(mut position: Position, random: &mut Rng, found: &mut Vec<Position>) {
    for _ in 0..random.u8(1..=10) {
        let Some(chosen) = plausible_move(position, random) else { break };
        position = position.play(chosen);
        found.push(position);
    }
}

/// Mostly a capture or a move that allows none, as in the lines that a search keeps.
fn plausible_move(position: Position, random: &mut Rng) -> Option<Move> {
    let moves = position.moves();
    let mut natural = moves.clone();
    natural.retain(|&mut legal| match position.turn() {
        Side::Tiger => legal.captured().is_some(),
        Side::Goat => position.play(legal).threatened_goats().is_empty(),
    });
    let careless = natural.is_empty() || random.u8(0..4) == 0;
    random.choice(if careless { moves } else { natural })
}

fn uniform(random: &mut Rng) -> Option<Position> {
    let taken = random.u8(0..TAKEN_KNOWN);
    let in_hand = if random.bool() { 0 } else { random.u8(1..12) };
    let mut points: Vec<_> = PointSet::ALL.collect();
    random.shuffle(&mut points);
    let mut deal = |count: u8| points.drain(..usize::from(count)).collect();
    let board = Board::new(deal(TIGERS), deal(GOATS - taken - in_hand));
    let turn = if random.bool() { Side::Goat } else { Side::Tiger };
    Setup { board, taken, turn, rules: Rules::Five }.validate().ok()
}
