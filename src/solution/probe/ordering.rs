//! Guesses which move will settle a position, so that the search need not try the others.

use crate::rules::{Direction, Move, Point, PointSet, Position, Side, TIGERS};
use crate::solution::index::layer::TigerAim;

const DEN_BITS: u32 = 12;

/// A move that has worked before is likely to work again, and to lead to blocks already decoded.
pub(super) struct MoveOrdering {
    /// By aim, how often a drop on each point has settled a position.
    drops: [[u16; Point::COUNT]; 2],
    /// How often the tigers have settled one by moving to each set of points, hashed.
    dens: Vec<u16>,
    /// Where the tigers stood before the moves that are being valued. If they can survive by going
    /// back there, one proof serves for all those moves.
    home: PointSet,
}

impl MoveOrdering {
    pub(super) fn new() -> Self {
        Self { drops: Default::default(), dens: vec![0; 1 << DEN_BITS], home: PointSet::EMPTY }
    }

    pub(super) fn start_from(&mut self, position: Position) {
        if position.turn() == Side::Tiger || (self.home & position.tigers()).len() < 2 {
            self.home = position.tigers();
        }
    }

    /// Higher is better for the side that played `made`.
    #[inline(always)]
    pub(super) fn ordering_score(&mut self, made: Move, after: Position, aim: TigerAim) -> i32 {
        let record = (u32::from(*self.successes(made, after, aim)) + 1).ilog2() as i32;
        let threats = i32::from(after.threatened_goats().len());
        let capture = i32::from(made.captured().is_some());
        let steps = || after.tigers().neighbours() & after.vacant();
        match (after.turn().other(), aim) {
            (Side::Goat, _) => {
                let loose = exposed_to(!after.goats(), after.goats());
                record - 100 * threats - 5 * exposed_to(steps(), after.goats()) - 4 * loose
            }
            (Side::Tiger, TigerAim::Win) => {
                let next_threats = exposed_to(steps(), after.goats());
                10 * record + 100 * capture + 20 * threats + 4 * next_threats
            }
            (Side::Tiger, TigerAim::Survive) => {
                let at_home = (after.tigers() & self.home).len();
                let homing = if at_home == TIGERS { 360 } else { 40 * i32::from(at_home) };
                homing + 6 * record + 15 * capture + 2 * threats + i32::from(steps().len())
            }
        }
    }

    #[inline]
    pub(super) fn reward(&mut self, made: Move, after: Position, aim: TigerAim) {
        let successes = self.successes(made, after, aim);
        *successes = successes.saturating_add(1);
    }

    #[inline(always)]
    fn successes(&mut self, made: Move, after: Position, aim: TigerAim) -> &mut u16 {
        if after.turn() == Side::Tiger {
            return &mut self.drops[aim as usize][made.to().index()];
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
