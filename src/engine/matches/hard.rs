//! Hard positions: the mover is not lost, at most a third of the moves keep the value, and a
//! two-ply search picks one that does not.

use fastrand::Rng;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::imperfect::ordinary_game;
use super::yardstick;
use crate::engine::dice::shuffle;
use crate::rules::{Move, Position, Rules, Side, Value};
use crate::solution::{Probe, ReadError, Solution};

const GAMES_AT_ONCE: usize = 32;

pub struct HardPosition {
    pub position: Position,
    pub value: Value,
    pub right_moves: Vec<Move>,
}

/// `count` distinct positions from imperfect games, a quarter for each side and phase.
pub fn sample(
    solution: &Solution,
    count: usize,
    seed: u64,
) -> Result<Vec<HardPosition>, ReadError> {
    let mut random = Rng::with_seed(seed);
    let mut wanted = [0, 1, 2, 3].map(|kind| (count + kind) / 4);
    let (mut found, mut seen) = (Vec::new(), FxHashSet::default());
    while found.len() < count {
        let games: Vec<_> = (0..GAMES_AT_ONCE).map(|_| random.fork()).collect();
        let in_game = |mut random| in_one_game(solution, wanted.map(|it| it > 0), &mut random);
        let candidates: Vec<_> = games.into_par_iter().map(in_game).collect::<Result<_, _>>()?;
        for hard in candidates.into_iter().flatten() {
            let wanted = &mut wanted[kind(hard.position)];
            if *wanted > 0 && seen.insert(hard.position.canonical()) {
                *wanted -= 1;
                found.push(hard);
            }
        }
    }
    Ok(found)
}

fn kind(position: Position) -> usize {
    usize::from(position.turn() == Side::Tiger) * 2 + usize::from(position.in_hand() == 0)
}

/// At most one of each kind, since neighbours in a game pose the same problem.
fn in_one_game(
    solution: &Solution,
    mut wanted: [bool; 4],
    random: &mut Rng,
) -> Result<Vec<HardPosition>, ReadError> {
    let mut positions = ordinary_game(Rules::Five, random);
    shuffle(&mut positions, random);
    let (mut probe, mut found) = (solution.probe(), Vec::new());
    for position in positions {
        if wanted[kind(position)]
            && let Some(hard) = examine(position, &mut probe, random)?
        {
            wanted[kind(position)] = false;
            found.push(hard);
        }
    }
    Ok(found)
}

fn examine(
    position: Position,
    probe: &mut Probe,
    random: &mut Rng,
) -> Result<Option<HardPosition>, ReadError> {
    let moves = position.moves();
    let Some(guess) = yardstick::choose(position, 2, random) else { return Ok(None) };
    let value = probe.outcome(position)?.value;
    let mut keeps_value = |mv| Ok(probe.outcome(position.play(mv))?.value == value);
    if value == Value::Win(position.turn().other()) || keeps_value(guess)? {
        return Ok(None);
    }
    let mut right_moves = Vec::new();
    for &mv in &moves {
        if keeps_value(mv)? {
            right_moves.push(mv);
        }
    }
    let is_hard = 3 * right_moves.len() <= moves.len();
    Ok(is_hard.then_some(HardPosition { position, value, right_moves }))
}
