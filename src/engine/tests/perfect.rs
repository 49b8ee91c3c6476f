use std::env;

use rayon::prelude::*;

use crate::engine::matches::{self, ROUNDS};
use crate::engine::skills::perfect;
use crate::engine::{Analysis, Assessment, Engine, Skill};
use crate::fixtures::solved_for_tests;
use crate::fixtures::{hard_positions, position, reference_values};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Move, MoveList, Position, Rules, Side};
use crate::rules::{Outcome, Value};
use crate::solution::Solution;

pub(super) fn solved_engine() -> Engine {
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
        let moves = after.iter().map(|&(mv, it)| (mv, Assessment::Proven(it))).collect();
        let analysis = Analysis { position: Assessment::Proven(truth), moves }
            .completed(position, &mut |_| None);
        for chosen in perfect::best_moves(&analysis, &position.moves()).unwrap().1 {
            let (_, next) = after.iter().find(|&&(mv, _)| mv == chosen).unwrap();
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
        let drawing = after.into_iter().filter(|(_, it)| it.value == Value::Draw);
        let drawing: MoveList = drawing.map(|(mv, _)| mv).collect();
        let sorted = engine
            .oracle
            .consult(|it| perfect::fewest_answers_first(it, position, &drawing, Value::Draw))
            .unwrap();
        assert!(drawing.iter().all(|mv| sorted.contains(mv)));
        assert!(sorted.iter().is_sorted_by_key(|&mv| {
            let after = position.play(mv);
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
    hard_positions().zip(0..).par_bridge().for_each(|((position, _, right), variety)| {
        let reply = engine.reply(&position.into(), Skill::Perfect, variety).unwrap();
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
        let analysis = engine.analyse(&position.into());
        let is_exact = |found: Assessment, truth: Outcome| {
            matches!(found, Assessment::Proven(it)
                if it.value == truth.value && (truth.plies.is_none() || it.plies == truth.plies))
        };
        assert!(is_exact(analysis.position, truth), "{position:?}");

        for (mv, found) in analysis.moves {
            assert!(after.iter().any(|&(it, truth)| it == mv && is_exact(found, truth)));
        }
    }
}

#[test]
#[ignore = "needs the full solution"]
fn a_short_win_in_placement_has_its_length_with_the_solution_too() {
    let two_threats = position("12021 00000 00000 00000 12001", 4, Side::Goat);
    let lost_in_two = Outcome { value: Value::Win(Side::Tiger), plies: Some(2) };
    assert_eq!(
        solved_engine().analyse(&two_threats.into()).position,
        Assessment::Proven(lost_in_two)
    );
}

#[test]
#[ignore = "needs the full solution"]
fn the_long_game_is_played_by_skill_3_even_with_the_solution() {
    let (engine, start) = (solved_engine(), Position::start(Rules::All));
    assert_eq!(engine.reply(&start.into(), Skill::Perfect, 1).unwrap().skill, Skill::Expert);
    assert!(matches!(engine.analyse(&start.into()).position, Assessment::Estimate(_)));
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

fn decided_in_placement() -> Vec<(Position, Side)> {
    let decided = |(position, truth, _): (Position, Outcome, _)| match truth.value {
        Value::Win(winner) if position.in_hand() > 0 && position.ending().is_none() => {
            Some((position, winner))
        }
        _ => None,
    };
    reference_values().filter_map(decided).collect()
}

fn shown_plies(engine: &Engine, position: Position) -> Option<usize> {
    let Assessment::Proven(outcome) = engine.analyse(&position.into()).position else {
        panic!("inexact")
    };
    outcome.plies.map(usize::from)
}

#[test]
#[ignore = "needs the full solution"]
fn every_win_in_placement_has_a_line_to_the_end_as_long_as_analysis_says() {
    let (engine, decided) = (solved_engine(), decided_in_placement());
    let has_length = |&&(start, winner): &&(Position, Side)| {
        let line = engine.best_line(&start.into(), None);
        let end = line.iter().fold(start, |position, &next| {
            assert!(position.moves().contains(&next));
            position.play(next)
        });
        assert_eq!(end.winner(), Some(winner), "{start:?}");
        let shown = shown_plies(&engine, start);
        assert!(shown.is_none_or(|plies| plies == line.len()), "{start:?}");
        shown.is_some()
    };
    let with_length = decided.par_iter().filter(has_length).count();
    println!("{with_length} of {} have a length", decided.len());
    assert!(2 * with_length > decided.len());
}

#[test]
#[ignore = "needs the full solution"]
fn skill_4_against_itself_takes_as_long_as_analysis_says() {
    let engine = solved_engine();
    let eleven_plies = position("20200 21221 00222 12022 02221", 0, Side::Goat);
    assert_eq!(shown_plies(&engine, eleven_plies), Some(11));
    let starts = decided_in_placement().into_iter().step_by(2).map(|(start, _)| start);
    starts.chain([eleven_plies]).par_bridge().for_each(|start| {
        let Some(plies) = shown_plies(&engine, start) else { return };
        let player = Contestant::Skill(Skill::Perfect);
        let pairing = Pairing { player, side: Side::Goat, opponent: player, rounds: 100 };
        assert_eq!(pairing.game(&engine, start, 8).len() - 1, plies, "{start:?}");
    });
}

#[test]
#[ignore = "needs the full solution"]
fn lost_in_placement_skill_4_gives_a_goat_only_to_last_longer() {
    let (engine, mut checked) = (solved_engine(), 0);
    for (lost, _) in decided_in_placement()
        .into_iter()
        .filter(|&(it, winner)| (it.turn(), winner) == (Side::Goat, Side::Tiger))
    {
        let is_safe = |mv| lost.play(mv).threatened_goats().is_empty();
        let moves = engine.analyse(&lost.into()).moves;
        if moves.iter().any(|&(mv, after)| after == moves[0].1 && is_safe(mv)) {
            assert!(
                is_safe(engine.reply(&lost.into(), Skill::Perfect, 1).unwrap().chosen),
                "{lost:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 10, "{checked}");
}

/// Whether `skill`'s tigers step to and fro for twelve rounds running, within fifty. The goats
/// defend perfectly, and in a draw step back whenever they can.
fn shuffles(engine: &Engine, skill: Skill, start: Position, seed: u32) -> bool {
    let is_drawn = |position| engine.outcome(position).unwrap().value == Value::Draw;
    let (mut game, mut run) = (Game::from(Snapshot { seed, ..Snapshot::of(start) }), 0);
    while game.end().is_none() && game.moves().len() < 100 && run < 12 {
        let position = game.position();
        let back = game.moves().iter().rev().nth(1).map(|it| (Some(it.to()), it.from()));
        let undoes = |mv: Move| Some((mv.from(), Some(mv.to()))) == back;
        let mv = if position.turn() == Side::Tiger {
            let mv = Contestant::Skill(skill).choose(engine, &game);
            run = if mv.is_some_and(undoes) { run + 1 } else { 0 };
            mv
        } else if is_drawn(position) {
            let holding = position.moves().into_iter().filter(|&mv| is_drawn(position.play(mv)));
            holding.min_by_key(|&mv| !undoes(mv))
        } else {
            Contestant::Skill(Skill::Perfect).choose(engine, &game)
        };
        game.push(mv.unwrap());
    }
    run == 12
}

#[test]
#[ignore = "needs the full solution"]
fn a_skill_that_is_ahead_seldom_steps_to_and_fro() {
    let won = hard_positions().filter(|(position, value, _)| {
        (position.in_hand(), position.turn(), *value) == (0, Side::Tiger, Value::Win(Side::Tiger))
    });
    let (engine, won) = (solved_engine(), Vec::from_iter(won.map(|it| it.0).take(40)));
    let stalled = |&skill| {
        won.iter().zip(0..).filter(|&(&it, seed)| shuffles(&engine, skill, it, seed)).count()
    };
    let stalled = Vec::from_iter(Skill::ALL[4..8].iter().map(stalled));
    println!("{stalled:?} of 40");
    // With no loosening of their choice it is 46.
    assert!(stalled.iter().sum::<usize>() <= 20, "{stalled:?}");
}
