//! The coach's one order of moves: by value, the length of a win, goats won or kept, and chances.

use std::cmp::Reverse;

use super::chances::Chances;
use super::standing::{Prospect, is_proven, lead, plies, prospect};
use crate::engine::Assessment;
use crate::rules::{Move, Position, Side};
use crate::study::tactics::features::costs_a_goat;

/// An estimate that is less than this below another may only have wobbled.
const WOBBLE: i16 = 150;

/// What anyone can see of a move by looking two ahead, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stakes {
    HangsGoat,
    /// The tigers can force a capture with their second move.
    LosesGoat,
    Quiet,
    /// The tigers are sure of a capture with their next move.
    WinsGoat,
    TakesGoat,
    WinsGame,
}

impl Stakes {
    pub(super) fn of(position: Position, made: Move) -> Self {
        let after = position.play(made);
        match position.turn() {
            mover if after.winner() == Some(mover) => Self::WinsGame,
            Side::Goat if !after.threatened_goats().is_empty() => Self::HangsGoat,
            _ if made.captured().is_some() => Self::TakesGoat,
            _ if !costs_a_goat(position, made) => Self::Quiet,
            Side::Goat => Self::LosesGoat,
            Side::Tiger => Self::WinsGoat,
        }
    }
}

/// An allowed move, and what the position after it is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub made: Move,
    pub after: Assessment,
    pub chances: Chances,
    pub(super) stakes: Stakes,
}

impl Candidate {
    pub(super) fn new(position: Position, made: Move, after: Assessment) -> Self {
        let chances = Chances::of(position.play(made));
        Self { made, after, chances, stakes: Stakes::of(position, made) }
    }

    /// Whether it is a goat's move that allows a capture at once.
    pub fn hangs_goat(&self) -> bool {
        self.stakes == Stakes::HangsGoat
    }

    /// Whether it is as good as `best` in theory, as far as is known. A proven loss is worse than
    /// any estimate.
    pub(super) fn holds(&self, best: &Self, mover: Side) -> bool {
        let is_lost =
            |it: &Self| is_proven(it.after) && prospect(it.after, mover) == Prospect::Loss;
        lead(best.after, mover) - lead(self.after, mover) < WOBBLE
            && (is_lost(best) || !is_lost(self))
    }

    /// Whether it leaves `mover` a worse result to expect than `best` does.
    pub(super) fn loses_value(&self, best: &Self, mover: Side) -> bool {
        !self.holds(best, mover) && prospect(self.after, mover) < prospect(best.after, mover)
    }
}

/// Best first. Moves that nothing here tells apart keep their order.
pub(super) fn rank(position: Position, assessed: Vec<(Move, Assessment)>) -> Vec<Candidate> {
    let mover = position.turn();
    let is_exact = assessed.iter().all(|&(_, after)| is_proven(after));
    let candidate = |(made, after)| Candidate::new(position, made, after);
    let mut candidates: Vec<_> = assessed.into_iter().map(candidate).collect();
    let Some(&best) = candidates.iter().max_by_key(|it| lead(it.after, mover)) else {
        return candidates;
    };
    candidates.sort_by_key(|it| {
        let prospect = prospect(it.after, mover);
        // A length that is unknown counts as long, and one that is only estimated as longer.
        let unknown = if is_proven(it.after) { u16::MAX - 1 } else { u16::MAX };
        let length = i32::from(plies(it.after).unwrap_or(unknown));
        let chances = it.chances.thousandths(mover);
        let (length, chances) = match prospect {
            // Without the solution only the search's own order makes progress.
            Prospect::Win => {
                (-length, if is_exact && position.in_hand() > 0 { chances } else { 0 })
            }
            Prospect::Draw => (0, chances),
            Prospect::Loss => (length, chances),
        };
        let wins = it.stakes == Stakes::WinsGame;
        Reverse((wins, prospect, it.holds(&best, mover), length, it.stakes, chances))
    });
    candidates
}
