use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::*;
use crate::engine::Engine;
use crate::engine::matches::Fallibility;
use crate::fixtures::{legal_move, point, position, reference_values};
use crate::game::{Game, Snapshot};
use crate::rules::{Move, PointSet, Position, Rules, Side, Symmetry, Value};
use crate::study::tactics::features::{positions_along, sealed_points};

fn solved_engine() -> Engine {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    Engine::with_solution(crate::solution::Solution::open(path.as_ref()).unwrap())
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::from(Snapshot::of(start));
    moves.split_whitespace().for_each(|name| game.push(legal_move(game.position(), name)));
    game
}

fn careless_game(seed: u64, rules: Rules) -> Game {
    let (mut game, mut random) = (played(Position::start(rules), ""), Rng::with_seed(seed));
    let careless = [Side::Goat, Side::Tiger][seed as usize % 2];
    for _ in 0..70 {
        let percent_random = if game.position().turn() == careless { 25 } else { 3 };
        let player = Fallibility { plies: 3, percent_random };
        let Some(chosen) = player.choose(game.position(), &mut random) else { break };
        game.push(chosen);
    }
    game
}

#[test]
fn chances_prefer_c1_to_b1_and_are_the_same_in_a_mirror() {
    let after = |name| Chances::of(played(Position::start(Rules::Five), name).position());
    assert!(after("c1").percent(Side::Goat) >= after("b1").percent(Side::Goat) + 10);
    let position = careless_game(0, Rules::Five).position_at(15);
    for symmetry in Symmetry::ALL {
        assert_eq!(Chances::of(symmetry.position(position)), Chances::of(position));
    }
}

#[test]
fn space_is_sealed_only_if_no_tiger_can_step_or_jump_in() {
    let sealed = |board| sealed_points(position(board, 0, Side::Tiger));
    assert_eq!(sealed("02201 22000 20200 00001 10001"), PointSet::of(point("a1")));
    assert_eq!(sealed("02201 22000 20000 00001 10001"), PointSet::EMPTY);
}

#[test]
fn each_effect_is_named_where_it_happens() {
    let effect = |board, taken, turn, name| {
        let before = position(board, taken, turn);
        Effect::of(before, legal_move(before, name))
    };
    let threat = "12001 00000 00000 00000 10001";
    assert_eq!(effect(threat, 0, Side::Goat, "c1"), Effect::Saves { goat: point("b1") });
    assert!(matches!(effect(threat, 0, Side::Tiger, "a1c1"), Effect::Wins(Tactic::Capture { .. })));
    assert_eq!(effect(threat, 4, Side::Tiger, "a1c1"), Effect::WinsNow);
    let edge = "00201 00000 00000 00000 10011";
    assert_eq!(effect(edge, 0, Side::Tiger, "e1d1"), Effect::Threatens { goat: point("c1") });
    let corner = "12201 02000 20200 00000 10001";
    assert_eq!(effect(corner, 0, Side::Goat, "a2"), Effect::Traps { tiger: point("a1") });
    let fled_in_vain = effect("12022 20222 21222 22222 22121", 1, Side::Goat, "b1b2");
    assert!(!matches!(fled_in_vain, Effect::Saves { .. }));
}

#[test]
fn a_quiet_move_of_the_tigers_is_described_truly_and_seldom_by_a_bare_count() {
    let games = Vec::from_iter((0..12).map(|seed| careless_game(seed, Rules::Five)));
    let turns =
        games.iter().flat_map(|it| (1..it.moves().len()).step_by(2).map(move |ply| (it, ply)));
    let (mut kinds, mut bare, mut all) = (HashSet::new(), 0, 0);
    for (game, ply) in turns {
        let (before, after) = (game.position_at(ply), game.position_at(ply + 1));
        let (made, effect) = (game.moves()[ply], Effect::of(before, game.moves()[ply]));
        let is_true = match effect {
            Effect::Prepares { by } => by.from() == Some(made.to()) && by.captured().is_none(),
            Effect::Presses { safe_moves } => safe_moves == safe_move_count(after),
            Effect::KeepsOpen { points } => (points & sealed_points(after)).is_empty(),
            Effect::Nears { goats } => {
                (goats - made.to().neighbours()).is_empty()
                    && (goats & before.tigers().neighbours()).is_empty()
            }
            _ => true,
        };
        assert!(is_true, "{before:?} {made:?} {effect:?}");
        kinds.insert(discriminant(&effect));
        bare += usize::from(matches!(effect, Effect::KeepsRoom { .. }));
        all += 1;
    }
    assert!(kinds.len() >= 9 && 3 * bare < all, "{} kinds, {bare} of {all}", kinds.len());
}

fn jumps(position: Position) -> Vec<Move> {
    position.moves().into_iter().filter(|it| it.captured().is_some()).collect()
}

fn safe_move_count(position: Position) -> usize {
    position.moves().into_iter().filter(|&it| jumps(position.play(it)).is_empty()).count()
}

/// `line` begins at `start`, and must end with the capture that the tactic wins.
fn shows_tactic(start: Position, line: &[Move], tactic: Tactic) -> bool {
    let positions = positions_along(start, line);
    let Some(ply) = line.iter().rposition(|&it| it == tactic.key_move()) else { return false };
    let (attacked, safe) =
        (positions[ply + 1].threatened_goats(), safe_move_count(positions[ply + 1]));
    line[line.len() - 1].captured().is_some()
        && match tactic {
            Tactic::Capture { .. } => ply == 0,
            Tactic::Fork { goats: [a, b], .. } => {
                safe == 0 && a != b && attacked.contains(a) && attacked.contains(b)
            }
            Tactic::Unstoppable { goat, .. } => safe == 0 && attacked == PointSet::of(goat),
            Tactic::NoSafeMove { .. } => safe == 0 && attacked.is_empty(),
            Tactic::Yielded { .. } => safe_move_count(positions[ply - 1]) > 0,
        }
}

/// Checks a reason against just the lines that a player is shown.
fn is_true(before: Position, made: Move, critique: &Critique) -> bool {
    let (line, better) = (&critique.line[..], &critique.better_line[..]);
    let after = before.play(made);
    let end = positions_along(after, line)[line.len()];
    let better_end = positions_along(before, better)[better.len()];
    let tiger_moves = |position: Position| {
        let moves = |tiger: crate::rules::Point| {
            (tiger.neighbours() & position.vacant()).len() + position.jumps_from(tiger).len()
        };
        position.tigers().map(moves).sum::<u8>()
    };
    // A line is never shown empty, so a count made straight after the move may have one more.
    let either = |test: &dyn Fn(Position) -> bool| test(end) || (line.len() == 1 && test(after));
    match critique.reason {
        Reason::Unbacked { jump } => line == [jump] && jump.captured() == Some(made.to()),
        Reason::Uncovered { jump } => line == [jump] && before.goats().contains(jump.to()),
        Reason::IgnoredThreat { jump } => {
            line == [jump] && before.jumps_from(jump.from().unwrap()).contains(jump.to())
        }
        Reason::Allows(tactic) => {
            shows_tactic(after, line, tactic) && end.taken() > better_end.taken()
        }
        Reason::TwoGoats { jumps: [first, second] } => {
            matches!(line, &[.., a, _, b] if [a, b] == [first, second])
                && first.captured().and(second.captured()).is_some()
                && end.taken() > better_end.taken()
        }
        Reason::Misses(tactic) => shows_tactic(before, better, tactic),
        Reason::MissedTrap { moves } => {
            better_end.winner() == Some(Side::Goat) && better.len() == 2 * moves - 1
        }
        Reason::AllTrapped { moves } => {
            end.winner() == Some(Side::Goat) && line.len() == 2 * moves - 1
        }
        Reason::Freed { tiger } => {
            (before.trapped_tigers() - after.trapped_tigers()).contains(tiger)
        }
        Reason::Escapes { tiger } => better_end.trapped_tigers().contains(tiger),
        Reason::Pocket { tiger } => tiger == made.to() && end.trapped_tigers().contains(tiger),
        Reason::ShutIn { tiger } => {
            (end.trapped_tigers() - before.trapped_tigers()).contains(tiger)
        }
        Reason::Unsealed { points } => !points.is_empty() && points == sealed_points(better_end),
        Reason::Sealed { points } => !points.is_empty() && points == sealed_points(end),
        Reason::Exposed { goat } => {
            let across = |from: crate::rules::Point| {
                from.landings().any(|to| from.halfway_to(to) == goat && after.vacant().contains(to))
            };
            goat == made.to() && (goat.neighbours() - after.goats()).any(across)
        }
        Reason::GivesRoom { moves, instead } => {
            moves > instead
                && either(&|it| tiger_moves(it) == moves)
                && tiger_moves(better_end) == instead
        }
        Reason::Cramped { moves, instead } => {
            moves < instead && tiger_moves(end) == moves && tiger_moves(better_end) == instead
        }
        Reason::FewSafeMoves { moves, instead } => {
            moves < instead && [moves, instead] == [end, better_end].map(safe_move_count)
        }
        Reason::NoPressure { moves, instead } => {
            moves > instead
                && [moves, instead] == [after, before.play(better[0])].map(safe_move_count)
        }
        Reason::Bait { goat } => made.captured() == Some(goat) && better[0].captured().is_none(),
        Reason::Concedes { point } => {
            end.board().piece_at(point) == Some(after.turn())
                && before.play(better[0]).board().piece_at(point) == Some(before.turn())
        }
        Reason::Deep => true,
    }
}

/// Reviews `games`, checks every mark, and counts the kinds of reason that came up.
fn check_reviews(games: impl Iterator<Item = Game>, engine: &Engine) -> usize {
    let mut kinds = HashSet::new();
    for game in games {
        let review = Review::of(&game, engine);
        for ply in review.flawed() {
            let (judgement, made) = (&review.judgements[ply], game.moves()[ply]);
            assert_eq!(Judgement::in_game(&game, ply, engine).as_ref(), Some(judgement));
            let critique = judgement.critique(engine).unwrap();
            let mut position = judgement.position.play(made);
            for &next in &critique.line {
                position = position.play(position.check(next.proposal()).unwrap());
            }
            assert!(!critique.line.is_empty() && critique.better_line[0] != made);
            assert!(is_true(judgement.position, made, &critique), "{judgement:?} {critique:?}");
            kinds.insert(discriminant(&critique.reason));
        }
    }
    kinds.len()
}

#[test]
fn every_mark_has_a_true_reason_a_legal_line_and_a_better_move() {
    let games =
        (0..7).map(|seed| careless_game(seed, if seed < 6 { Rules::Five } else { Rules::All }));
    assert!(check_reviews(games, &Engine::default()) >= 6);
}

#[test]
#[ignore = "needs the full solution"]
fn so_it_has_with_the_solution() {
    assert!(
        check_reviews((0..60).map(|seed| careless_game(seed, Rules::Five)), &solved_engine()) >= 14
    );
}

#[test]
fn a_slow_squeeze_is_traced_to_an_early_move_of_the_tigers() {
    let games = (1..40).step_by(2).map(|seed| careless_game(seed, Rules::Five));
    let won: Vec<_> = games.filter(|game| game.position().winner() == Some(Side::Goat)).collect();
    let found: Vec<_> = won.iter().filter_map(|game| Some((game, Squeeze::of(game)?))).collect();
    assert!(2 * found.len() > won.len(), "{} of {}", found.len(), won.len());
    for (game, squeeze) in found {
        assert_eq!((game.position_at(squeeze.ply).turn(), squeeze.moves[1]), (Side::Tiger, 0));
        assert!(squeeze.ply + 5 < game.moves().len());
    }
}

#[test]
#[ignore = "needs the full solution"]
fn hints_win_a_won_game_and_best_lines_end_or_repeat() {
    let (engine, mut wins) = (solved_engine(), 0);
    for (start, truth, _) in reference_values().step_by(23) {
        let line = Exploration::of(start, &engine).best_line(&engine);
        let Value::Win(winner) = truth.value else {
            assert_eq!(line.end, LineEnd::Repeats, "{start:?}");
            continue;
        };
        assert_eq!(line.end, LineEnd::Won(winner), "{start:?}");
        assert!(truth.plies.is_none_or(|plies| usize::from(plies) == line.moves.len()));
        let mut game = played(start, "");
        while let Some(hint) = Hint::of(&game, &engine).filter(|_| game.moves().len() < 300) {
            game.push(hint.best);
        }
        assert_eq!(game.position().winner(), Some(winner), "{start:?}");
        wins += 1;
    }
    assert!(wins >= 10);
}

#[test]
fn a_first_goat_in_the_centre_is_called_loose() {
    let (engine, start) = (Engine::default(), Position::start(Rules::Five));
    let judgement = Judgement::in_game(&played(start, "c3"), 0, &engine).unwrap();
    assert_eq!(judgement.critique(&engine).unwrap().reason, Reason::Exposed { goat: point("c3") });
}
