//! Skill 1: sees only what its own move does, and not always that.

use fastrand::Rng;

use crate::rules::{Move, Position, Side, Situation};

/// How often its goats forget to look for a capture.
const CARELESS_PERCENT: u8 = 15;
/// How far chance can lift one move over another, and what no chance outweighs.
const NOISE: i32 = 100;
const CAPTURE: i32 = 10 * NOISE;

pub(super) fn choose(situation: &Situation, random: &mut Rng) -> Option<Move> {
    let careless = random.u8(0..100) < CARELESS_PERCENT;
    let position = situation.position();
    situation.moves().into_iter().max_by_key(|&mv| {
        let after = position.play(mv);
        let appeal = match position.turn() {
            Side::Goat => appeal_to_goats(mv, after, careless),
            Side::Tiger => appeal_to_tigers(mv, after),
        };
        (situation.play(mv).winner().is_some(), appeal + random.i32(0..NOISE))
    })
}

fn appeal_to_goats(mv: Move, after: Position, careless: bool) -> i32 {
    let seen_in_danger = if careless { 0 } else { after.threatened_goats().len() };
    let company = (mv.to().neighbours() & after.goats()).len();
    20 * i32::from(company) + 40 * i32::from(after.trapped_tigers().len())
        - CAPTURE * i32::from(seen_in_danger)
}

/// Its tigers like a threat, and have not learnt that points with few lines are traps.
fn appeal_to_tigers(mv: Move, after: Position) -> i32 {
    CAPTURE * i32::from(mv.captured().is_some())
        + 40 * i32::from(!after.threatened_goats().is_empty())
        - 10 * i32::from(mv.to().neighbours().len())
}
