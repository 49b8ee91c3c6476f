//! What a position is worth: a proof or an estimate, which are never confused.

use super::eval::score::{FORCED, Score, UNTIMED_WIN, WON, for_side};
use crate::rules::{Outcome, Rules, Side, Situation, Value};

/// No estimate reaches this.
const CERTAIN: i16 = 1000;

/// Search scores, each with about the mean true result of the positions that get it.
/// The small ones are mostly the evaluation's taste among drawn positions.
const fn calibration(rules: Rules) -> [(Score, Score); 6] {
    match rules {
        Rules::Five => {
            [(0, 0), (5_500, 50), (7_500, 250), (11_000, 500), (12_500, 970), (15_000, 999)]
        }
        // Its wins may be further off, so a win that is only likely scores more. These come from
        // the first half of `tests/data/long-game.tsv`, and the second half measures them.
        Rules::All => {
            [(0, 0), (9_000, 30), (12_400, 200), (14_300, 500), (15_100, 900), (20_300, 999)]
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// Under the ban on repeats it is never a draw, and its plies are the most that the win takes.
    Proven(Outcome),
    /// The goats' expected score, from -1000 (tigers surely win) through 0 to 1000.
    Estimate(i16),
}

impl Assessment {
    /// What the search's `score` for `situation` shows.
    pub(super) fn from_score(situation: &Situation, score: Score) -> Self {
        let position = situation.position();
        let for_goats = for_side(position.turn(), score);
        if score.abs() < FORCED {
            return Self::Estimate(
                (for_goats.signum() * expected_result(position.rules(), score.abs())) as i16,
            );
        }
        let winner = if for_goats > 0 { Side::Goat } else { Side::Tiger };
        // The search proves only that the win takes no longer.
        let is_timed =
            score.abs() == WON || (situation.bans_repeats() && score.abs() > UNTIMED_WIN);
        Self::won(winner, is_timed.then_some((WON - score.abs()) as u16))
    }

    pub(super) fn won(winner: Side, plies: Option<u16>) -> Self {
        Self::Proven(Outcome { value: Value::Win(winner), plies })
    }

    /// The winner, and the plies if they are known, where a win is proved.
    pub(super) fn win(self) -> Option<(Side, Option<u16>)> {
        match self {
            Self::Proven(Outcome { value: Value::Win(winner), plies }) => Some((winner, plies)),
            _ => None,
        }
    }

    /// Greater is better for `side`: a shorter win, or a longer loss.
    /// An unknown length counts as longer than any that is known.
    pub(super) fn merit(self, side: Side) -> i32 {
        let for_goats = match self {
            Self::Estimate(lead) => lead.into(),
            Self::Proven(Outcome { value: Value::Draw, .. }) => 0,
            Self::Proven(Outcome { value: Value::Win(winner), plies }) => {
                let haste = plies.map_or(0, |plies| u16::MAX - plies);
                for_side(winner, i32::from(CERTAIN) + i32::from(haste))
            }
        };
        for_side(side, for_goats)
    }
}

fn expected_result(rules: Rules, score: Score) -> Score {
    let table = calibration(rules);
    let between = table.array_windows().find(|[_, (above, _)]| score <= *above);
    between.map_or(Score::from(CERTAIN) - 1, |[(below, least), (above, most)]| {
        least + (most - least) * (score - below) / (above - below)
    })
}
