//! The coach's one order of moves: by value, then by the length of a win, then by chances.

use std::cmp::Reverse;

use super::chances::Chances;
use super::standing::{Prospect, is_proven, lead, prospect};
use crate::engine::Assessment;
use crate::rules::{Move, Outcome, Position, Side};

/// An estimate that is less than this below another may only have wobbled.
const WOBBLE: i16 = 150;

/// A legal move, and what the position after it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub legal: Move,
    pub after: Assessment,
    pub chances: Chances,
}

impl Candidate {
    /// Whether it is as good as `best` in theory, as far as is known.
    pub(super) fn holds(&self, best: &Self, mover: Side) -> bool {
        lead(best.after, mover) - lead(self.after, mover) < WOBBLE
    }
}

/// Best first. Moves that nothing here tells apart keep their order.
pub(super) fn rank(position: Position, assessed: Vec<(Move, Assessment)>) -> Vec<Candidate> {
    let mover = position.turn();
    let is_exact = assessed.iter().all(|&(_, after)| is_proven(after));
    let candidate =
        |(legal, after)| Candidate { legal, after, chances: Chances::of(position.play(legal)) };
    let mut candidates: Vec<_> = assessed.into_iter().map(candidate).collect();
    let Some(&best) = candidates.iter().max_by_key(|it| lead(it.after, mover)) else {
        return candidates;
    };
    candidates.sort_by_key(|it| {
        let prospect = prospect(it.after, mover);
        // A length that is unknown counts as long, and one that is only estimated as longer.
        let length = match it.after {
            Assessment::Proven(Outcome { plies, .. }) => plies.unwrap_or(u16::MAX - 1).into(),
            Assessment::Estimate(_) => i32::from(u16::MAX),
        };
        let chances = it.chances.thousandths(mover);
        let within_value = match prospect {
            // Without the solution only the search's own order makes progress.
            Prospect::Win => {
                (-length, if is_exact && position.in_hand() > 0 { chances } else { 0 })
            }
            Prospect::Draw => (0, chances),
            Prospect::Loss => (length, chances),
        };
        Reverse((prospect, it.holds(&best, mover), within_value))
    });
    candidates
}
