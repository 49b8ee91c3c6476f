//! Puts the engine, with no solution file, through an exam.

use rayon::prelude::*;

use super::table::ExamPosition;
use crate::engine::matches::MatchScore;
use crate::engine::{Assessment, Engine, Skill};
use crate::game::{Contestant, Pairing};
use crate::rules::{Side, Value};
use crate::study::coach::GLANCE_NODES;

/// The longest win takes 149 rounds.
const ROUNDS: u32 = 200;

/// In how many of the positions skill 3 keeps the value.
pub(crate) fn values_kept(exam: &[ExamPosition]) -> usize {
    let engine = Engine::default();
    let keeps = |it: &&ExamPosition| {
        let reply = engine.reply(&it.position.into(), Skill::Expert, 1);
        reply.is_some_and(|reply| it.right_moves.contains(&reply.chosen))
    };
    exam.par_iter().filter(keeps).count()
}

/// Skill 3 against itself, from the first so many positions that the tigers, to move, have won.
pub(crate) fn conversions(exam: &[ExamPosition], games: usize) -> MatchScore {
    let (side, expert) = (Side::Tiger, Contestant::Skill(Skill::Expert));
    let won = exam.iter().filter(|it| it.position.turn() == side && it.value == Value::Win(side));
    let starts = Vec::from_iter(won.map(|it| it.position).take(games));
    let pairing = Pairing { player: expert, side, opponent: expert, rounds: ROUNDS };
    pairing.score(&Engine::default(), &starts, 1)
}

/// Each position's assessment beside its true value, as goats' scores from -1000 to 1000.
/// It gets only a review's first glance, which is less than an analysis or a hint does.
pub(crate) fn estimates(exam: &[ExamPosition]) -> Vec<(i16, i16)> {
    let engine = Engine::default();
    let score = |value| match value {
        Value::Win(Side::Goat) => 1000,
        Value::Draw => 0,
        Value::Win(Side::Tiger) => -1000,
    };
    let both = |it: &ExamPosition| match engine.assess_moves(it.position, GLANCE_NODES)[0].1 {
        Assessment::Estimate(lead) => (lead, score(it.value)),
        Assessment::Proven(outcome) => (score(outcome.value), score(it.value)),
    };
    exam.par_iter().map(both).collect()
}

/// How many of the `estimates` are nearest to the true value.
pub(crate) fn values_named(estimates: &[(i16, i16)]) -> usize {
    estimates.iter().filter(|&&(lead, truth)| (lead / 500).signum() == truth.signum()).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::workshop::fit::exam::table::{parse, to_text};

    const TABLE: &str = include_str!("../../../../tests/data/long-game.tsv");

    fn exam(is_hard: bool) -> Vec<ExamPosition> {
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
        let hard = exam(true);
        assert!(100 * values_kept(&hard) >= 85 * hard.len());
    }

    #[test]
    #[ignore = "searches a thousand positions"]
    fn long_game_estimates_name_the_true_value() {
        let ordinary = &exam(false)[..1000];
        let (drawn, won): (Vec<_>, Vec<_>) = estimates(ordinary).iter().partition(|it| it.1 == 0);
        assert!(100 * values_named(&drawn) >= 98 * drawn.len());
        assert!(100 * values_named(&won) >= 85 * won.len());
    }

    #[test]
    #[ignore = "plays whole games"]
    fn skill_3_finishes_won_long_games() {
        assert!(conversions(&exam(true), 5).won >= 4);
    }
}
