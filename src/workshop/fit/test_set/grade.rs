//! Puts the engine, with no solution file, through a test set.

use rayon::prelude::*;

use super::table::TestPosition;
use crate::engine::matches::MatchScore;
use crate::engine::{Assessment, Engine, Skill};
use crate::game::{Contestant, Pairing};
use crate::rules::{Position, Side, Value};

/// The longest win takes 149 rounds.
const ROUNDS: u32 = 200;
/// Fewer than an analysis or a hint gets.
const ESTIMATE_NODES: u32 = 16_000;

/// In how many of the positions skill 3 keeps the value.
pub(crate) fn values_kept(test_set: &[TestPosition]) -> usize {
    let engine = Engine::default();
    let keeps = |it: &&TestPosition| {
        let reply = engine.reply(&it.position.into(), Skill::Expert, 1);
        reply.is_some_and(|reply| it.right_moves.contains(&reply.chosen))
    };
    test_set.par_iter().filter(keeps).count()
}

/// Skill 3 against itself, from the first so many positions that the tigers, to move, have won.
pub(crate) fn conversions(test_set: &[TestPosition], games: usize) -> MatchScore {
    let (side, expert) = (Side::Tiger, Contestant::Skill(Skill::Expert));
    let won =
        test_set.iter().filter(|it| it.position.turn() == side && it.value == Value::Win(side));
    let starts = Vec::from_iter(won.map(|it| it.position).take(games));
    let pairing = Pairing { player: expert, side, opponent: expert, rounds: ROUNDS };
    pairing.score(&Engine::default(), &starts, 1)
}

/// The second half. The first set the scale on which a search's score becomes an estimate.
pub(crate) fn uncalibrated(test_set: &[TestPosition]) -> &[TestPosition] {
    &test_set[test_set.len() / 2..]
}

/// Each position's assessment beside its true value, as goats' scores from -1000 to 1000.
pub(crate) fn estimates(test_set: &[TestPosition]) -> Vec<(i16, i16)> {
    let engine = Engine::default();
    let score = |value| match value {
        Value::Win(Side::Goat) => 1000,
        Value::Draw => 0,
        Value::Win(Side::Tiger) => -1000,
    };
    let assess = |it: Position| {
        engine.consult(|advisor| advisor.assess(&it.into(), &it.moves(), ESTIMATE_NODES)[0].1)
    };
    let both = |it: &TestPosition| match assess(it.position) {
        Assessment::Estimate(lead) => (lead, score(it.value)),
        Assessment::Proven(outcome) => (score(outcome.value), score(it.value)),
    };
    test_set.par_iter().map(both).collect()
}

/// How many of the `estimates` are nearest to the true value.
pub(crate) fn values_named(estimates: &[(i16, i16)]) -> usize {
    estimates.iter().filter(|&&(lead, truth)| (lead / 500).signum() == truth.signum()).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::workshop::fit::test_set::table::{parse, to_text};

    const TABLE: &str = include_str!("../../../../tests/data/long-game.tsv");

    fn test_set(is_hard: bool) -> Vec<TestPosition> {
        parse(Rules::All, TABLE).unwrap().into_iter().filter(|it| it.is_hard == is_hard).collect()
    }

    #[test]
    #[ignore = "needs the workshop feature"]
    fn the_table_is_read_whole_or_its_bad_line_is_named() {
        assert_eq!(to_text(&parse(Rules::All, TABLE).unwrap()), TABLE);
        assert_eq!(parse(Rules::All, &TABLE.replacen("\tdraw\t", "\tdraw\tz9 ", 1)), Err(2));
    }

    #[test]
    #[ignore = "searches hundreds of positions"]
    fn skill_3_keeps_the_value_of_hard_long_game_positions() {
        let hard = test_set(true);
        assert!(100 * values_kept(&hard) >= 85 * hard.len());
    }

    #[test]
    #[ignore = "searches a thousand positions"]
    fn long_game_estimates_name_the_true_value() {
        let all = test_set(false);
        let ordinary = &uncalibrated(&all)[..1000];
        let (drawn, won): (Vec<_>, Vec<_>) = estimates(ordinary).iter().partition(|it| it.1 == 0);
        assert!(100 * values_named(&drawn) >= 98 * drawn.len());
        assert!(100 * values_named(&won) >= 85 * won.len());
    }

    #[test]
    #[ignore = "plays whole games"]
    fn skill_3_finishes_won_long_games() {
        assert!(conversions(&test_set(true), 5).won >= 4);
    }
}
