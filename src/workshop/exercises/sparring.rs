//! Quick games between two fallible players, for puzzles to be found in.

use fastrand::Rng;

use crate::rules::{Move, Position, Rules, Side};
use crate::study::puzzle::goal_search::appeal_to_tigers;

const LONGEST_GAME: usize = 100;

/// The positions of one game. Each side looks two plies ahead, with its own measure of carelessness.
pub(super) fn game(random: &mut Rng) -> Vec<Position> {
    let (goat_noise, tiger_noise) = (random.i32(2..60), random.i32(2..30));
    let mut positions = Vec::new();
    let mut position = Position::start(Rules::Five);
    while positions.len() < LONGEST_GAME {
        let noise = if position.turn() == Side::Goat { goat_noise } else { tiger_noise };
        let liking = |&legal: &Move| liking(position, legal, 1) + random.i32(0..noise);
        let Some(chosen) = position.moves().into_iter().max_by_key(liking) else { break };
        positions.push(position);
        position = position.play(chosen);
    }
    positions
}

/// For the side that plays `legal`, looking at so many more plies.
fn liking(position: Position, legal: Move, plies: u8) -> i32 {
    let after = position.play(legal);
    if after.ending().is_some() {
        return 1000;
    }
    if plies > 0 {
        let replies = after.moves().into_iter().map(|reply| liking(after, reply, plies - 1));
        return -replies.max().unwrap_or(0);
    }
    // Goats on the inner points are the hardest to keep.
    let inner_goats = after.goats().filter(|goat| goat.neighbours().len() > 5).count() as i32;
    let for_tigers = appeal_to_tigers(after) + 3 * inner_goats;
    if position.turn() == Side::Tiger { for_tigers } else { -for_tigers }
}
