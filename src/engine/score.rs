//! The scale on which the search compares positions, always for the side to move.

use crate::rules::Side;

pub(super) type Score = i32;

/// A game that has just been won. A win `n` plies away scores `n` less.
pub(super) const WON: Score = 30_000;
/// Only a forced end of the game scores this much; no evaluation does.
pub(super) const FORCED: Score = 29_000;
pub(super) const INFINITE: Score = 31_000;

/// Turns a score for the goats into one for `side`, and back.
#[inline(always)]
pub(super) fn for_side(side: Side, score: Score) -> Score {
    match side {
        Side::Goat => score,
        Side::Tiger => -score,
    }
}

/// The score of a forced end as seen from `plies` earlier. Other scores stay as they are.
#[inline(always)]
pub(super) fn delayed(score: Score, plies: Score) -> Score {
    if score.abs() >= FORCED { score - score.signum() * plies } else { score }
}
/// What the fitted evaluation gives a certain win that is still far off. A draw is 0.
pub(super) const SURE: Score = 8_000;
