use super::perfect::solved_engine;
use crate::engine::matches::ordinary_positions;
use crate::engine::{Assessment, Engine, Skill};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Position, Repeats, Rules, Side, Situation, Symmetry, Value};

fn sliding_positions(count: usize) -> impl Iterator<Item = Position> {
    let positions = ordinary_positions(Rules::Five, 3 * count, 2).into_iter();
    positions.filter(|it| it.in_hand() == 0).take(count)
}

fn after_each(position: Position) -> Vec<Position> {
    position.moves().into_iter().map(|mv| position.play(mv)).collect()
}

fn after_reply(position: Position, skill: Skill, banned: &[Position]) -> Option<Position> {
    let reply = Engine::default().reply(&Situation::banning(position, banned), skill, 1)?;
    Some(position.play(reply.chosen))
}

#[test]
fn every_skill_plays_the_one_move_allowed_and_has_none_when_that_is_banned() {
    for position in sliding_positions(10) {
        let after = after_each(position);
        for skill in Skill::ALL {
            assert_eq!(after_reply(position, skill, &after[1..]), Some(after[0]));
            assert_eq!(after_reply(position, skill, &after), None);
        }
    }
}

#[test]
fn a_mirror_image_is_no_repeat() {
    for position in sliding_positions(10) {
        let after = after_each(position);
        let mirrored = Symmetry::ALL.map(|it| it.position(after[0]));
        let banned = mirrored.into_iter().filter(|&it| it != after[0]).chain(after[1..].to_vec());
        assert_eq!(after_reply(position, Skill::Regular, &Vec::from_iter(banned)), Some(after[0]));
    }
}

/// The moves that win within `plies` under the ban, by trying every line.
fn winning(history: &mut Vec<Position>, plies: u8) -> Vec<Position> {
    let allowed = |history: &[Position]| {
        let mut after = after_each(history[history.len() - 1]);
        after.retain(|it| !history.contains(it));
        after
    };
    let mut wins = allowed(history);
    wins.retain(|&after| {
        history.push(after);
        let is_won = allowed(history).into_iter().all(|answer| {
            history.push(answer);
            let is_won = plies > 1 && !winning(history, plies - 2).is_empty();
            history.pop();
            is_won
        });
        history.pop();
        is_won
    });
    wins
}

/// In games under the ban, each skill takes the wins that exist only because of it.
#[test]
fn the_skills_look_ahead_under_the_ban() {
    let mut checked = [0; 2];
    for start in sliding_positions(60) {
        let mut history = vec![start];
        while let Some(next) = after_reply(history[history.len() - 1], Skill::Regular, &history) {
            assert!(!history.contains(&next));
            let position = history[history.len() - 1];
            for (checked, (plies, skill)) in
                checked.iter_mut().zip([(1, Skill::Newcomer), (3, Skill::Regular)])
            {
                let wins = winning(&mut history, plies);
                if !wins.is_empty() && winning(&mut vec![position], plies).is_empty() {
                    assert!(wins.contains(&after_reply(position, skill, &history).unwrap()));
                    *checked += 1;
                }
            }
            history.push(next);
            if history.len() == 60 {
                break;
            }
        }
    }
    assert!(checked.iter().all(|&it| it >= 2), "{checked:?}");
}

fn game_under_ban(
    engine: &Engine,
    [goats, tigers]: [Skill; 2],
    start: Position,
    seed: u32,
) -> Game {
    let [player, opponent] = [goats, tigers].map(Contestant::Skill);
    let start = Snapshot { seed, repeats: Repeats::Banned, ..Snapshot::of(start) };
    Pairing { player, side: Side::Goat, opponent, rounds: 200 }.play(engine, start)
}

/// By trying every line, with none of the engine's short cuts.
fn wins_within(situation: &Situation, winner: Side, plies: u16) -> bool {
    let mut moves = situation.moves().into_iter();
    let then = |chosen| wins_within(&situation.play(chosen), winner, plies - 1);
    match situation.winner() {
        Some(won) => won == winner,
        None if plies == 0 => false,
        None if situation.turn() == winner => moves.any(then),
        None => moves.all(then),
    }
}

/// Checks what is said of the last plies of some games. Gives the short wins that the ban made.
fn check_advice(engine: &Engine, games: usize, plies: usize) -> usize {
    let mut made_by_the_ban = 0;
    for (start, seed) in sliding_positions(games).zip(0..) {
        let game = game_under_ban(engine, [Skill::Regular, Skill::Lookout], start, seed);
        for ply in game.moves().len().saturating_sub(plies)..game.moves().len() {
            let situation = game.situation_at(ply);
            let moves = situation.position().moves();
            let assessed = engine.consult(|advisor| advisor.assess(&situation, &moves, 2_000));
            assert_eq!(assessed.len(), situation.moves().len());
            assert!(assessed.is_sorted_by_key(|(_, it)| -it.merit(situation.turn())));
            for (chosen, assessment) in assessed {
                let after = situation.play(chosen);
                assert!(!situation.forbids(after.position()));
                assert_eq!(assessment.win().is_some(), matches!(assessment, Assessment::Proven(_)));
                let short = [Side::Goat, Side::Tiger].into_iter().find_map(|side| {
                    Some((side, Some((0..=5).find(|&plies| wins_within(&after, side, plies))?)))
                });
                assert_eq!(assessment.win().filter(|it| it.1.unwrap() <= 5), short, "{after:?}");
                made_by_the_ban += usize::from(
                    short.is_some_and(|(side, _)| !wins_within(&after.position().into(), side, 5)),
                );
                if let Some((winner, Some(plies @ 6..=7))) = assessment.win() {
                    assert!(wins_within(&after, winner, plies), "{after:?}");
                }
            }
        }
    }
    made_by_the_ban
}

#[test]
fn no_short_win_under_the_ban_is_overlooked_or_made_up() {
    assert!(check_advice(&Engine::default(), 12, 6) >= 5);
}

#[test]
#[ignore = "needs the full solution"]
fn nor_is_any_with_the_solution() {
    assert!(check_advice(&solved_engine(), 40, 12) >= 20);
}

/// Gives the number of wins that were proved.
fn check_lines(engine: &Engine, games: usize, plies_from_the_end: &[usize]) -> usize {
    let mut proved = 0;
    for (start, seed) in sliding_positions(games).zip(0..) {
        let game = game_under_ban(engine, [Skill::Regular, Skill::Lookout], start, seed);
        for &back in plies_from_the_end {
            let mut situation = game.situation_at(game.moves().len().saturating_sub(back));
            let Some(&(best, after)) = engine.analyse(&situation).moves.first() else { continue };
            let Some((winner, plies)) = after.win() else { continue };
            situation.push(best);
            let line = engine.best_line(&situation, plies);
            assert!(line.len() <= plies.unwrap().into(), "{situation:?}");
            for chosen in line {
                assert!(situation.moves().contains(&chosen));
                situation.push(chosen);
            }
            assert_eq!(situation.winner(), Some(winner));
            proved += 1;
        }
    }
    proved
}

#[test]
fn a_proved_win_has_a_line_that_the_ban_allows() {
    assert!(check_lines(&Engine::default(), 4, &[1, 4]) >= 6);
}

#[test]
#[ignore = "needs the full solution"]
fn so_has_a_long_one_with_the_solution() {
    assert!(check_lines(&solved_engine(), 20, &[5, 10, 17]) >= 15);
}

#[test]
#[ignore = "needs the full solution"]
fn a_win_is_not_called_proved_once_its_only_way_is_banned() {
    let (engine, mut spoilt) = (solved_engine(), 0);
    for position in sliding_positions(200) {
        let won = |it| engine.outcome(it).unwrap().value == Value::Win(position.turn());
        let ways = Vec::from_iter(after_each(position).into_iter().filter(|&it| won(it)));
        let outcome =
            |banned| engine.consult(|it| it.outcome(&Situation::banning(position, banned)));
        if ways.is_empty() {
            assert_ne!(outcome(&[]).map(|it| it.value), Some(Value::Draw));
        } else if ways.iter().all(|it| it.taken() == position.taken() && it.ending().is_none()) {
            assert_eq!(outcome(&[]), engine.outcome(position));
            assert_ne!(outcome(&ways).map(|it| it.value), Some(Value::Win(position.turn())));
            spoilt += 1;
        }
    }
    assert!(spoilt >= 10, "{spoilt}");
}
