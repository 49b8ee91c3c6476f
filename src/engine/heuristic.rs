//! An evaluation by rules of thumb: captures, the tigers' freedom, and loose goats.

use super::score::{Score, for_side};
use super::search::Evaluation;
use crate::rules::{Direction, Position};

pub(super) struct Heuristic;

impl Evaluation for Heuristic {
    fn evaluate(&mut self, position: Position) -> Score {
        let (tigers, vacant) = (position.tigers(), position.vacant());
        let steps: u8 = Direction::ALL.iter().map(|way| (way.shift(tigers) & vacant).len()).sum();
        let free = tigers & vacant.neighbours();
        let for_tigers = 200 * Score::from(position.taken())
            + 6 * Score::from(steps)
            + 24 * Score::from(free.len())
            + 30 * Score::from(position.threatened_goats().len());
        for_side(position.turn(), 200 - for_tigers)
    }
}
