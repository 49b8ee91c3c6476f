//! The fixed opponent that the skills are measured against. It shares no code with them.
//!
//! Changing it changes every figure in the docs, and the positions that the network is fitted to.

use fastrand::Rng;

use crate::engine::dice::shuffle;
use crate::rules::{Direction, Move, MoveList, Position, Side};

/// The yardstick proper. Shallower ones play the imperfect games.
pub const PLIES: u8 = 4;
const WON: i32 = 100_000;

/// Plain alpha-beta to `plies`, with no extensions and a random choice among equal moves.
pub fn choose(position: Position, plies: u8, random: &mut Rng) -> Option<Move> {
    best_of(position, position.moves(), plies, random)
}

pub fn best_of(
    position: Position,
    mut moves: MoveList,
    plies: u8,
    random: &mut Rng,
) -> Option<Move> {
    shuffle(&mut moves, random);
    let (mut best, mut alpha) = (None, -2 * WON);
    for mv in moves {
        let score = -search(position.play(mv), plies - 1, -2 * WON, -alpha);
        if score > alpha {
            (best, alpha) = (Some(mv), score);
        }
    }
    best
}

fn search(position: Position, plies: u8, mut alpha: i32, beta: i32) -> i32 {
    let for_mover = |side, score: i32| if side == position.turn() { score } else { -score };
    if let Some(winner) = position.winner() {
        return for_mover(winner, WON + i32::from(plies));
    }
    if plies == 0 {
        return for_mover(Side::Tiger, tigers_score(position));
    }
    for mv in position.moves() {
        alpha = alpha.max(-search(position.play(mv), plies - 1, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn tigers_score(position: Position) -> i32 {
    let (tigers, goats, vacant) = (position.tigers(), position.goats(), position.vacant());
    let (mut steps, mut captures, mut open_lines) = (0, 0, 0);
    let mut mobile = tigers & vacant.neighbours();
    for way in Direction::ALL {
        let back = way.reversed();
        let capturing = tigers & back.shift(goats & back.shift(vacant));
        steps += (way.shift(tigers) & vacant).len();
        captures += capturing.len();
        mobile |= capturing;
    }
    for way in &Direction::ALL[..4] {
        open_lines += (goats & way.shift(!goats) & way.reversed().shift(!goats)).len();
    }
    let threats = match position.turn() {
        Side::Tiger => 80 * i32::from(captures > 0),
        Side::Goat => 15 * i32::from(captures),
    };
    100 * i32::from(position.taken())
        + 3 * i32::from(steps)
        + 12 * i32::from(mobile.len())
        + 6 * i32::from((tigers.neighbours() & vacant).len())
        + 4 * i32::from(open_lines)
        + threats
}
