//! Who is winning, read from the engine's assessments.

use crate::engine::Assessment;
use crate::rules::{Outcome, Side, Value};

/// The lead of a proven win. Estimates stay within it.
const SURE_LEAD: i16 = 1000;
/// From here on an estimate expects a win more than a draw.
const WINNING_LEAD: i16 = SURE_LEAD / 2;

/// What a side may expect. It is certain only where its assessment is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

pub(super) fn lead(assessment: Assessment, side: Side) -> i16 {
    match assessment {
        Assessment::Proven(Outcome { value: Value::Draw, .. }) => 0,
        Assessment::Proven(Outcome { value: Value::Win(winner), .. }) => {
            if winner == side {
                SURE_LEAD
            } else {
                -SURE_LEAD
            }
        }
        Assessment::Estimate(goats_lead) => {
            if side == Side::Goat {
                goats_lead
            } else {
                -goats_lead
            }
        }
    }
}

pub fn prospect(assessment: Assessment, side: Side) -> Prospect {
    match lead(assessment, side) {
        WINNING_LEAD.. => Prospect::Win,
        behind if behind <= -WINNING_LEAD => Prospect::Loss,
        _ => Prospect::Draw,
    }
}

/// The side that is winning, if either is.
pub fn leader(assessment: Assessment) -> Option<Side> {
    [Side::Goat, Side::Tiger].into_iter().find(|&side| prospect(assessment, side) == Prospect::Win)
}

pub fn is_proven(assessment: Assessment) -> bool {
    matches!(assessment, Assessment::Proven(_))
}

/// The winner's own moves in a win that takes `plies`, the last of which is always the winner's.
pub fn winners_moves(plies: u16) -> u16 {
    plies.div_ceil(2)
}

/// The length of a proven win, where it is known.
pub fn plies(assessment: Assessment) -> Option<u16> {
    match assessment {
        Assessment::Proven(outcome) => outcome.plies,
        Assessment::Estimate(_) => None,
    }
}
