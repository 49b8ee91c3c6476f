//! The scale on which the search compares positions, always for the side to move.

use crate::rules::Side;

pub type Score = i32;

/// What the fitted evaluation gives a certain win, however far off. A draw is 0.
pub const SURE: Score = 8_000;
/// What it adds for each ply by which such a win seems nearer.
pub const PER_PLY: Score = 64;
/// A win that only the ban on repeats could spoil, before its plies are taken off.
pub const LIKELY: Score = 22_000;
/// Only a forced end of the game scores this much; no evaluation does.
pub const FORCED: Score = 29_000;
/// A win that is proved, but whose length is not known.
pub const UNTIMED_WIN: Score = 29_500;
/// A game that has just been won. A win `n` plies away scores `n` less.
pub const WON: Score = 30_000;
pub const INFINITE: Score = 31_000;

/// Turns a score for the goats into one for `side`, and back.
#[inline(always)]
pub fn for_side(side: Side, score: Score) -> Score {
    match side {
        Side::Goat => score,
        Side::Tiger => -score,
    }
}

/// A score as seen from `plies` earlier, when a win is that much further off.
/// Without this, a win that is put off would look as good as one that is pursued.
#[inline(always)]
pub fn delayed(score: Score, plies: Score) -> Score {
    let size = match score.abs() {
        size @ FORCED.. => size - plies,
        size if size > SURE => (size - plies * PER_PLY).max(SURE),
        size => size,
    };
    score.signum() * size
}
