//! The evaluation of the stronger skills: the network's forecast as one score.

use super::heuristic;
use super::network::features::TAKEN_KNOWN;
use super::network::{Forecast, NETWORK, UNIT};
use super::score::{SURE, Score};
use crate::rules::Position;

/// Log-odds beyond this are as good as certain.
const MOST_LOG_ODDS: i32 = 12 * UNIT;
/// Log-odds are looked up in steps of this size.
const STEP: i32 = UNIT / 32;
/// Longer than the square root of any win's plies.
const FARTHEST: i32 = 12 * UNIT;

/// The logistic function, times [`SURE`], from 0 to [`MOST_LOG_ODDS`].
static CHANCES: [i16; (MOST_LOG_ODDS / STEP) as usize + 1] = {
    // The exponential of one step.
    const GROWTH: f64 = 1.031_743_407_499_102_8;
    let mut chances = [0; _];
    let (mut index, mut odds) = (0, 1.0);
    while index < chances.len() {
        chances[index] = (SURE as f64 * odds / (1.0 + odds) + 0.5) as i16;
        (index, odds) = (index + 1, odds * GROWTH);
    }
    chances
};

fn chance(log_odds: i32) -> Score {
    let chance = CHANCES[(log_odds.abs().min(MOST_LOG_ODDS) / STEP) as usize].into();
    if log_odds < 0 { SURE - chance } else { chance }
}

/// The goats' score in a canonical position: mainly their chance of a win less the tigers'.
pub(super) fn evaluate(position: Position) -> Score {
    if position.taken() >= TAKEN_KNOWN {
        // The long game has no truth to fit to, and from here on only the tigers can hope to win.
        return heuristic::evaluate(position) - 2 * SURE;
    }
    let Forecast { goats_win, tigers_win, root_of_plies } = NETWORK.forecast(position);
    let (goats, tigers) = (chance(goats_win), chance(tigers_win));
    let (lead, drawn) = (goats - tigers, (SURE - goats - tigers).max(0));
    // All wins are equal in theory, so a player needs to be told which is nearer its end.
    let nearness = match position.in_hand() {
        0 => FARTHEST - root_of_plies.clamp(0, FARTHEST),
        _ => 0,
    };
    // So are all draws, but a fallible opponent goes wrong in those that are close to a loss,
    // and when short of goats or room.
    let closeness = goats_win.clamp(-MOST_LOG_ODDS, 0) - tigers_win.clamp(-MOST_LOG_ODDS, 0);
    let pressure = closeness / 2 + 2 * heuristic::evaluate(position);
    lead + (lead * nearness + drawn * pressure) / SURE
}
