use std::env;

use rayon::prelude::*;

use super::{hard_positions, reference_values};
use crate::engine::matches::{self, Contestant, Pairing, ROUNDS};
use crate::engine::skills::perfect;
use crate::engine::{Assessment, Engine, Skill};
use crate::fixtures::position;
use crate::rules::{Outcome, Value};
use crate::rules::{Position, Rules, Side};
use crate::solution::{Solution, solved_for_tests};

fn solved_engine() -> Engine {
    let path = env::var_os("BAGHCHAL_SOLUTION").expect("BAGHCHAL_SOLUTION names a solved file");
    Engine::with_solution(Solution::open(path.as_ref()).unwrap())
}

#[test]
fn a_win_is_hurried_and_a_loss_is_dragged_out() {
    let decided = reference_values().filter(|(position, truth, _)| {
        position.in_hand() == 0 && truth.plies.is_some_and(|plies| plies > 0)
    });
    let mut checked = 0;
    for (position, truth, after) in decided {
        let (moves, outcomes): (Vec<_>, Vec<_>) = after.iter().copied().unzip();
        for chosen in perfect::best_moves(position, &moves, &outcomes).unwrap().1 {
            let (_, next) = after.iter().find(|&&(legal, _)| legal == chosen).unwrap();
            assert_eq!((next.value, next.plies.map(|it| it + 1)), (truth.value, truth.plies));
        }
        checked += 1;
    }
    assert!(checked > 100);
}

#[test]
#[ignore = "needs the full solution"]
fn moves_that_leave_the_fewest_answers_come_first() {
    let (engine, mut probe, mut reordered) = (solved_engine(), solved_for_tests().probe(), 0);
    let drawn = reference_values()
        .filter(|(position, truth, _)| position.in_hand() > 0 && truth.value == Value::Draw);
    for (position, _, after) in drawn.take(30) {
        let (moves, outcomes): (Vec<_>, Vec<_>) = after.into_iter().unzip();
        let (_, drawing) = perfect::best_moves(position, &moves, &outcomes).unwrap();
        let sorted =
            perfect::fewest_answers_first(&engine.oracle, position, &drawing, Value::Draw).unwrap();
        assert!(drawing.iter().all(|legal| sorted.contains(legal)));
        assert!(sorted.iter().is_sorted_by_key(|&legal| {
            let after = position.play(legal);
            let draws = |&it: &_| probe.outcome(after.play(it)).unwrap().value == Value::Draw;
            100 * after.moves().into_iter().filter(draws).count() / after.moves().len()
        }));
        reordered += usize::from(sorted != drawing);
    }
    assert!(reordered >= 5, "{reordered}");
}

#[test]
#[ignore = "needs the full solution"]
fn skill_4_gets_every_hard_position_right() {
    let engine = solved_engine();
    hard_positions().zip(0..).par_bridge().for_each(|((position, right), variety)| {
        let reply = engine.reply(position, Skill::Perfect, variety).unwrap();
        assert_eq!(reply.skill, Skill::Perfect);
        assert!(right.contains(&reply.chosen), "{position:?}");
    });
}

#[test]
#[ignore = "needs the full solution"]
fn skill_4_never_gives_away_value_and_mostly_beats_the_yardstick() {
    let (engine, mut probe, mut wins) = (solved_engine(), solved_for_tests().probe(), 0);
    for (seed, side) in (0..10).zip([Side::Goat, Side::Tiger].into_iter().cycle()) {
        let player = Contestant::Skill(Skill::Perfect);
        let pairing = Pairing { player, side, opponent: Contestant::Yardstick, rounds: ROUNDS };
        let game = pairing.game(&engine, Position::start(Rules::Five), seed);
        for &[before, after] in game.array_windows().filter(|[it, _]| it.turn() == side) {
            let [value, kept] = [before, after].map(|it| probe.outcome(it).unwrap().value);
            assert_eq!(value, kept, "{before:?}");
        }
        wins += u32::from(game.last().unwrap().winner() == Some(side));
    }
    assert!(wins >= 7, "{wins}");
}

#[test]
#[ignore = "needs the full solution"]
fn with_the_solution_every_assessment_is_exact() {
    let engine = solved_engine();
    for (position, truth, after) in reference_values().step_by(5) {
        let analysis = engine.analyse(position);
        let is_exact = |found: Assessment, truth: Outcome| {
            matches!(found, Assessment::Proven(it)
                if it.value == truth.value && (truth.plies.is_none() || it.plies == truth.plies))
        };
        assert!(is_exact(analysis.position, truth), "{position:?}");
        assert!(is_exact(engine.assess_game(&[position])[0], truth), "{position:?}");
        for (legal, found) in analysis.moves {
            assert!(after.iter().any(|&(it, truth)| it == legal && is_exact(found, truth)));
        }
    }
}

#[test]
#[ignore = "needs the full solution"]
fn a_short_win_in_placement_has_its_length_with_the_solution_too() {
    let two_threats = position("12021 00000 00000 00000 12001", 4, Side::Goat);
    let lost_in_two = Outcome { value: Value::Win(Side::Tiger), plies: Some(2) };
    assert_eq!(solved_engine().analyse(two_threats).position, Assessment::Proven(lost_in_two));
}

#[test]
#[ignore = "needs the full solution"]
fn the_long_game_is_played_by_skill_3_even_with_the_solution() {
    let (engine, start) = (solved_engine(), Position::start(Rules::All));
    assert_eq!(engine.reply(start, Skill::Perfect, 1).unwrap().skill, Skill::Expert);
    assert!(matches!(engine.analyse(start).position, Assessment::Estimate(_)));
    assert!(
        engine.perfect_play(crate::rules::Rules::Five) == crate::engine::PerfectPlay::Available
    );
}

#[test]
#[ignore = "needs the full solution"]
fn sampled_positions_are_hard_and_evenly_spread() {
    let sample = matches::sample_hard_positions(solved_for_tests(), 40, 1).unwrap();
    for (turn, sliding) in
        [Side::Goat, Side::Tiger].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let positions = sample.iter().map(|hard| hard.position);
        assert_eq!(
            positions.filter(|it| (it.turn(), it.in_hand() == 0) == (turn, sliding)).count(),
            10
        );
    }
    for hard in sample {
        assert_ne!(hard.value, Value::Win(hard.position.turn().other()));
        assert!((1..=hard.position.moves().len() / 3).contains(&hard.right_moves.len()));
    }
}
