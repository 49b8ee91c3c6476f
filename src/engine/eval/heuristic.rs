//! An evaluation by rules of thumb: captures, the tigers' freedom, and loose goats.

use super::score::Score;
use crate::cpu::with_simd;
use crate::rules::{Direction, Position, Side};

const GOAT: Score = 200;
/// Offsets the freedom that the tigers have at the start.
const BALANCE: Score = 264;

/// The goats' score, about 0 at the start.
pub fn evaluate(position: Position) -> Score {
    // The wider instruction sets also count bits in one step.
    with_simd(
        #[inline(always)]
        || weigh(position),
    )
}

#[inline(always)]
fn weigh(position: Position) -> Score {
    let (tigers, goats, vacant) = (position.tigers(), position.goats(), position.vacant());
    let (mut steps, mut jumpable) = (0, 0);
    for way in Direction::ALL {
        steps += (way.shift(tigers) & vacant).len();
        jumpable += (goats & way.shift(!goats) & way.reversed().shift(vacant)).len();
    }
    let threatened = Score::from(position.threatened_goats().len());
    let threats = match position.turn() {
        Side::Tiger => threatened.min(1) * GOAT * 7 / 8,
        Side::Goat => threatened * GOAT / 6,
    };
    BALANCE
        - GOAT * Score::from(position.taken())
        - threats
        - 24 * Score::from((tigers & vacant.neighbours()).len())
        - 6 * Score::from(steps)
        - 8 * Score::from((tigers.neighbours() & vacant).len())
        - 5 * Score::from(jumpable)
}
