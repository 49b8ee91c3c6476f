//! The evaluation of the stronger skills: the network's outputs as one score.

use super::fortress::{sealed_points, spare_step};
use super::heuristic;
use super::network::{CacheAligned, OUTPUTS, UNIT, features};
use super::score::{PER_PLY, SURE, Score};
use crate::cpu::with_simd;
use crate::rules::{Position, Rules};

/// What `baghchal fit` wrote, for each of the rules.
static FIVE_CAPTURES: CacheAligned<{ features::shape(Rules::Five).file_bytes() }> =
    CacheAligned(*include_bytes!("network/weights.bin"));
static LONG_GAME: CacheAligned<{ features::shape(Rules::All).file_bytes() }> =
    CacheAligned(*include_bytes!("network/long-game.bin"));

/// Log-odds beyond this are as good as certain.
const MOST_LOG_ODDS: i32 = 12 * UNIT;
/// Log-odds are looked up in steps of this size.
const STEP: i32 = UNIT / 32;

/// About the most plies that a win takes.
const fn farthest(rules: Rules) -> i32 {
    match rules {
        Rules::Five => 144,
        Rules::All => 320,
    }
}

/// What a win is taken to need while goats are in hand, for which no lengths are known.
const PLIES_FROM_PLACEMENT: i32 = 60;

/// The logistic function, times [`SURE`], from 0 to [`MOST_LOG_ODDS`].
static LOGISTIC: [i16; (MOST_LOG_ODDS / STEP) as usize + 1] = {
    // The exponential of one step.
    const GROWTH: f64 = 1.031_743_407_499_102_8;
    let mut table = [0; _];
    let (mut index, mut odds) = (0, 1.0);
    while index < table.len() {
        table[index] = (SURE as f64 * odds / (1.0 + odds) + 0.5) as i16;
        (index, odds) = (index + 1, odds * GROWTH);
    }
    table
};

fn probability(log_odds: i32) -> Score {
    let likelier = LOGISTIC[(log_odds.abs().min(MOST_LOG_ODDS) / STEP) as usize].into();
    if log_odds < 0 { SURE - likelier } else { likelier }
}

/// For a canonical position of an unfinished game, in [`UNIT`]s: the log-odds of a goats' win and
/// of a tigers' win, and the square root of the plies that a won sliding position has left.
pub fn network_outputs(position: Position) -> [i32; OUTPUTS] {
    let weights: &[u8] = match position.rules() {
        Rules::Five => &FIVE_CAPTURES.0,
        Rules::All => &LONG_GAME.0,
    };
    with_simd(
        #[inline(always)]
        || features::shape(position.rules()).run(weights, features::inputs(position)),
    )
}

/// The goats' score in a canonical position: mainly their probability of a win less the tigers'.
pub fn evaluate(position: Position) -> Score {
    weigh(position, network_outputs(position))
}

fn weigh(position: Position, [goats_win, tigers_win, root_of_plies]: [i32; OUTPUTS]) -> Score {
    let (goats, tigers) = (probability(goats_win), probability(tigers_win));
    let (lead, drawn) = (goats - tigers, (SURE - goats - tigers).max(0));
    // All wins are equal in theory, so a player needs to be told which is nearer its end.
    let farthest = farthest(position.rules());
    let plies = match position.in_hand() {
        0 => root_of_plies.clamp(0, farthest.isqrt() * UNIT).pow(2) / UNIT,
        _ => PLIES_FROM_PLACEMENT * UNIT,
    };
    let nearness = (farthest * UNIT - plies) * PER_PLY / UNIT;
    // So are all draws, but a fallible opponent goes wrong in those that are close to a loss,
    // and when short of goats or room.
    let closeness = goats_win.clamp(-MOST_LOG_ODDS, 0) - tigers_win.clamp(-MOST_LOG_ODDS, 0);
    let pressure = closeness / 2 + 2 * heuristic::evaluate(position);
    lead + (lead * nearness + drawn * pressure) / SURE
}

/// The same under the ban on repeats. Goats who can step to and fro behind a wall never run out of
/// moves, so the tigers do. Every goat and every sealed point is a step towards that.
/// It also tells whether the network is sure that the position is a draw with repeats allowed.
pub fn evaluate_under_ban(position: Position) -> (Score, bool) {
    let outputs @ [goats_win, tigers_win, _] = network_outputs(position);
    let sealed = Score::from(sealed_points(position).len());
    let is_fortress = sealed > 0 && spare_step(position).is_some();
    let score = weigh(position, outputs)
        + 2 * heuristic::evaluate(position)
        + SURE / 16 * sealed.min(4)
        + SURE / 2 * Score::from(is_fortress);
    (score, goats_win.max(tigers_win) < -4 * UNIT)
}
