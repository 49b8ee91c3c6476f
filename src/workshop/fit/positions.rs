//! The positions to learn from: imperfect games, what a search would visit near them, and a
//! share drawn uniformly so that nothing is wholly strange.

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::matches::{Fallibility, imperfect_game};
use crate::rules::{Board, GOATS, Move, PointSet, Position, Rules, Setup, Side, TIGERS};

/// Sliding soon goes round in circles, which adds nothing new.
const GAME_PLIES: usize = 70;
const UNIFORM_PER_GAME: usize = 60;
/// The long game is also played on from so many of those, and for so many plies.
const LATE_STARTS: usize = 5;
const LATE_PLIES: usize = 20;
/// Half of what the games give is repeats, which are cleared out this often to save memory.
const GAMES_AT_ONCE: usize = 60_000;

/// Distinct canonical positions of unfinished games, in order.
pub(super) fn gather(rules: Rules, games: u32, random: &mut Rng) -> Vec<Position> {
    let seeds: Vec<_> = (0..games).map(|_| random.u64(..)).collect();
    let mut positions = Vec::new();
    for seeds in seeds.chunks(GAMES_AT_ONCE) {
        let found =
            seeds.par_iter().flat_map_iter(|&it| around_one_game(rules, &mut Rng::with_seed(it)));
        positions.par_extend(found.filter(|it| it.ending().is_none()).map(Position::canonical));
        positions.par_sort_unstable();
        positions.dedup();
    }
    positions.shrink_to_fit();
    positions
}

pub(super) fn with_children(position: Position) -> impl Iterator<Item = Position> {
    position.moves().into_iter().map(move |mv| position.play(mv)).chain([position])
}

fn around_one_game(rules: Rules, random: &mut Rng) -> Vec<Position> {
    let mut found: Vec<_> = (0..UNIFORM_PER_GAME).filter_map(|_| uniform(rules, random)).collect();
    let player = |random: &mut Rng| Fallibility {
        plies: random.u8(2..=3),
        percent_random: random.u8(0..16),
    };
    let mut position = Position::start(rules);
    if rules == Rules::Five {
        let sides = [(); 2].map(|()| player(random));
        for _ in 0..GAME_PLIES {
            // The opening has few positions that are close to the edge of a win.
            for _ in 0..if position.in_hand() > 12 { 1 } else { 3 } {
                walk(position, random, &mut found);
            }
            let Some(chosen) = sides[position.turn() as usize].choose(position, random) else {
                break;
            };
            position = position.play(chosen);
            found.push(position);
        }
        return found;
    }
    // Play from the start reaches the tigers' wins slowly, and in few of their shapes.
    let late = found.iter().take(LATE_STARTS).map(|&start| (start, LATE_PLIES));
    for (start, plies) in Vec::from_iter([(position, GAME_PLIES)].into_iter().chain(late)) {
        let sides = [(); 2].map(|()| player(random));
        for position in imperfect_game(start, sides, plies, random) {
            found.push(position);
            walk(position, random, &mut found);
        }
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
    natural.retain(|&mut mv| match position.turn() {
        Side::Tiger => mv.captured().is_some(),
        Side::Goat => position.play(mv).threatened_goats().is_empty(),
    });
    let careless = natural.is_empty() || random.u8(0..4) == 0;
    random.choice(if careless { moves } else { natural })
}

/// In the long game, most have about as many goats taken as the tigers need.
pub(super) fn uniform(rules: Rules, random: &mut Rng) -> Option<Position> {
    let is_critical = rules == Rules::All && random.u8(0..3) > 0;
    let taken = random.u8(if is_critical { 6..11 } else { 0..rules.captures_to_win() });
    let in_hand = if random.bool() { 0 } else { random.u8(1..12) };
    let mut points: Vec<_> = PointSet::ALL.collect();
    random.shuffle(&mut points);
    let mut deal = |count: u8| points.drain(..usize::from(count)).collect();
    let board = Board::new(deal(TIGERS), deal((GOATS - taken).checked_sub(in_hand)?));
    let turn = if random.bool() { Side::Goat } else { Side::Tiger };
    Setup { board, taken, turn, rules }.validate().ok()
}
