//! Guesses which move will settle a position, so that the search need not try the others.

use crate::rules::{Direction, Move, Point, PointSet, Position, Side};
use crate::solution::index::layer::Aim;

const DEN_BITS: u32 = 12;

/// A move that has worked before is likely to work again, and to lead to blocks already decoded.
pub(super) struct MoveOrdering {
    /// By aim, how often a drop on each point has settled a position.
    drops: [[u16; Point::COUNT]; 2],
    /// How often the tigers have settled one by moving to each set of points, hashed.
    dens: Vec<u16>,
}

impl MoveOrdering {
    pub(super) fn new() -> Self {
        Self { drops: Default::default(), dens: vec![0; 1 << DEN_BITS] }
    }

    /// Higher is better for the side that played `legal`.
    #[inline(always)]
    pub(super) fn ordering_score(&mut self, legal: Move, after: Position, aim: Aim) -> i32 {
        let record = (u32::from(*self.successes(legal, after, aim)) + 1).ilog2() as i32;
        let threats = i32::from(after.threatened_goats().len());
        let capture = i32::from(legal.captured().is_some());
        let steps = after.tigers().neighbours() & after.vacant();
        let (room, next_threats) = (i32::from(steps.len()), exposed_to(steps, after.goats()));
        match (after.turn().other(), aim) {
            (Side::Goat, _) => {
                let loose = exposed_to(!after.goats(), after.goats());
                4 * record - 100 * threats - 3 * next_threats - 2 * loose
            }
            (Side::Tiger, Aim::Win) => {
                10 * record + 100 * capture + 20 * threats + 4 * next_threats + room
            }
            (Side::Tiger, Aim::Survive) => 12 * record + 15 * capture + 2 * threats + room,
        }
    }

    #[inline]
    pub(super) fn reward(&mut self, legal: Move, after: Position, aim: Aim) {
        let successes = self.successes(legal, after, aim);
        *successes = successes.saturating_add(1);
    }

    #[inline(always)]
    fn successes(&mut self, legal: Move, after: Position, aim: Aim) -> &mut u16 {
        if after.turn() == Side::Tiger {
            return &mut self.drops[aim as usize][legal.to().index()];
        }
        let key = (after.tigers().bits() << 5 | u32::from(after.in_hand())) << 1 | aim as u32;
        &mut self.dens[(key.wrapping_mul(0x9e37_79b9) >> (u32::BITS - DEN_BITS)) as usize]
    }
}

/// How many jumps over a goat there would be from `starts`, with no tiger in the way.
#[inline(always)]
fn exposed_to(starts: PointSet, goats: PointSet) -> i32 {
    let mut jumps = 0;
    for way in Direction::ALL {
        jumps += i32::from((way.shift(starts) & goats & way.reversed().shift(!goats)).len());
    }
    jumps
}
