//! The two equal, fallible players whose games define the practical chances.

use fastrand::Rng;

use crate::engine::matches::Fallibility;
use crate::rules::{Position, Side};

/// For each move a player looks ahead by one of these, picked at random.
const PLIES: [u8; 6] = [2, 3, 3, 3, 3, 4];
const PERCENT_RANDOM: u8 = 2;
/// Once every goat is placed, the chance that they agree a draw in place of each move. Unlike a
/// limit on rounds, it leaves the score a function of the position alone.
const DRAW_CHANCE: f32 = 0.01;

/// The position after the mover's choice. `None` when the game is over.
pub(super) fn advance(position: Position, random: &mut Rng) -> Option<Position> {
    let plies = PLIES[random.usize(..PLIES.len())];
    let chosen = Fallibility { plies, percent_random: PERCENT_RANDOM }.choose(position, random)?;
    Some(position.play(chosen))
}

pub(super) fn draw_chance(position: Position) -> f32 {
    if position.in_hand() == 0 { DRAW_CHANCE } else { 0.0 }
}

/// The goats' score where the game stops here.
pub(super) fn score(position: Position) -> f32 {
    position.winner().map_or(0.5, |winner| f32::from(winner == Side::Goat))
}

/// The goats' score in one game from `position`.
pub(super) fn play_out(mut position: Position, random: &mut Rng) -> f32 {
    while random.f32() >= draw_chance(position)
        && let Some(next) = advance(position, random)
    {
        position = next;
    }
    score(position)
}
