use rustc_hash::FxHashSet;

use crate::engine::matches::{self, MatchScore, ROUNDS};
use crate::engine::search::{Search, SearchSettings};
use crate::engine::{Engine, Skill};
use crate::fixtures::{hard_positions, position, reference_values, set_up};
use crate::game::{Contestant, Game, Pairing, Player, Snapshot, Turn};
use crate::rules::Value;
use crate::rules::{Move, Position, Rules, Setup, Side, Situation};

const START: Position = Position::start(Rules::Five);

pub(super) fn reply(position: Position, skill: Skill, seed: u32) -> Move {
    let game = Game::from(Snapshot { seed, ..Snapshot::of(position) });
    Contestant::Skill(skill).choose(&Engine::default(), &game).unwrap()
}

pub(super) fn play(
    player: Contestant,
    side: Side,
    opponent: Contestant,
    games: usize,
) -> MatchScore {
    let pairing = Pairing { player, side, opponent, rounds: ROUNDS };
    pairing.score(&Engine::default(), &vec![START; games], 1)
}

fn percent(skill: Skill, opponent: Contestant, games: usize) -> f64 {
    let on = |side| play(Contestant::Skill(skill), side, opponent, games);
    (on(Side::Goat) + on(Side::Tiger)).percent()
}

#[test]
fn a_reply_repeats_and_a_finished_game_has_none() {
    let trapped = position("12221 22022 20202 22022 12221", 0, Side::Tiger);
    for skill in Skill::ALL {
        let first = reply(START, skill, 7);
        // This leaves another position's entries in the table's storage.
        reply(START.play(first), Skill::Veteran, 7);
        assert_eq!(reply(START, skill, 7), first);
        assert_eq!(Engine::default().reply(&trapped.into(), skill, 7), None);
    }
}

#[test]
fn skill_3_stands_in_for_skill_4_without_a_solution() {
    let reply = |skill| Engine::default().reply(&START.into(), skill, 3).unwrap();
    assert_eq!(reply(Skill::Perfect), reply(Skill::Expert));
}

#[test]
fn openings_vary_with_the_seed() {
    for skill in Skill::ALL.into_iter().filter(|&it| it < Skill::Perfect) {
        let first = |seed| reply(START, skill, seed);
        assert!((0..5).map(first).collect::<FxHashSet<_>>().len() >= 3, "{skill:?}");
    }
}

#[test]
fn every_skill_takes_a_win_at_once() {
    let wins_by = |position: Position, mv| position.play(mv).winner() == Some(position.turn());
    let positions = reference_values().map(|(position, ..)| position);
    let winnable: Vec<_> =
        positions.filter(|&it| it.moves().iter().any(|&mv| wins_by(it, mv))).collect();
    assert!(winnable.len() > 20);
    for position in winnable {
        for skill in Skill::ALL {
            assert!(wins_by(position, reply(position, skill, 1)), "{skill:?} {position:?}");
        }
    }
}

#[test]
fn skill_1_takes_a_free_goat_and_only_skill_1_sometimes_leaves_one() {
    let board = "12001 00000 00000 00000 10001";
    let left_to_be_eaten = |skill| {
        let threat = position(board, 0, Side::Goat);
        let after = (0..100).map(|variety| threat.play(reply(threat, skill, variety)));
        after.filter(|after| !after.threatened_goats().is_empty()).count()
    };
    assert!((5..30).contains(&left_to_be_eaten(Skill::Newcomer)));
    assert_eq!(left_to_be_eaten(Skill::Regular), 0);
    let free_goat = position(board, 0, Side::Tiger);
    assert!((0..100).all(|it| reply(free_goat, Skill::Newcomer, it).captured().is_some()));
}

/// The site once asked every opponent to move as though repeats were banned.
#[test]
fn a_game_that_allows_repeats_is_searched_so() {
    let (engine, mut changed_by_a_ban) = (Engine::default(), 0);
    for (position, ..) in hard_positions().filter(|it| it.0.in_hand() == 0).take(6) {
        let game = Game::from(Snapshot::of(position));
        let [free, banned] = [position.into(), Situation::banning(position, &[])]
            .map(|it| engine.reply(&it, Skill::Expert, game.snapshot().round.number().into()));
        let game = game.played_by(Player::One(position.turn().other()), Skill::Expert);
        assert_eq!(Turn::by_person(game, None).with_reply(&engine).reply, free);
        changed_by_a_ban += usize::from(free != banned);
    }
    assert!(changed_by_a_ban > 0);
}

#[test]
fn the_lower_skills_keep_their_places_on_the_ladder() {
    assert!(percent(Skill::Newcomer, Contestant::Yardstick, 5) < 30.0);
    assert!((35.0..65.0).contains(&percent(Skill::Regular, Contestant::Yardstick, 15)));
    assert!(percent(Skill::Regular, Contestant::Skill(Skill::Newcomer), 5) > 75.0);
}

#[test]
#[ignore = "plays whole games at full strength"]
fn skill_3_outplays_the_yardstick_and_skill_2() {
    assert!(percent(Skill::Expert, Contestant::Yardstick, 5) >= 75.0);
    assert!(percent(Skill::Expert, Contestant::Skill(Skill::Regular), 5) >= 75.0);
}

/// A sliver of skill 3's nodes shows a worse network or search the sooner.
#[test]
fn a_small_search_gets_most_hard_positions_right() {
    let is_right = |(position, _, right): (Position, _, Vec<_>)| {
        right.contains(
            &Search::new(SearchSettings::study(500))
                .choose(&position.into(), &position.moves())
                .unwrap(),
        )
    };
    let verdicts: Vec<_> = hard_positions().map(is_right).collect();
    let right = verdicts.iter().filter(|&&right| right).count();
    assert!(100 * right >= 93 * verdicts.len(), "{right} of {}", verdicts.len());
}

#[test]
#[ignore = "searches every hard position at full strength"]
fn skill_3_gets_nearly_every_hard_position_right() {
    let is_right = |((position, _, right), variety): ((_, _, Vec<_>), _)| {
        right.contains(&reply(position, Skill::Expert, variety))
    };
    let verdicts: Vec<_> = hard_positions().zip(0..).map(is_right).collect();
    let right = verdicts.iter().filter(|&&right| right).count();
    println!("{right} of {}", verdicts.len());
    assert!(100 * right >= 98 * verdicts.len());
}

#[test]
fn a_skill_that_can_see_a_win_finishes_it() {
    for (skill, sight) in [(Skill::Regular, 3), (Skill::Expert, 7)] {
        let won = reference_values().filter(|(position, truth, _)| {
            truth.value == Value::Win(position.turn()) && truth.plies == Some(sight)
        });
        let starts: Vec<_> = won.map(|(position, ..)| position).take(3).collect();
        assert_eq!(starts.len(), 3);
        for start in starts {
            let (player, opponent) = (Contestant::Skill(skill), Contestant::Skill(Skill::Regular));
            let rounds = sight.div_ceil(2).into();
            let pairing = Pairing { player, side: start.turn(), opponent, rounds };
            assert_eq!(pairing.score(&Engine::default(), &[start], 1).won, 1, "{start:?}");
        }
    }
}

#[test]
fn past_five_captures_skill_3_still_takes_goats_and_saves_them() {
    let long_game = |turn| {
        let setup = set_up("12001 00000 00000 00000 10001", 7, turn);
        Setup { rules: Rules::All, ..setup }.validate().unwrap()
    };
    let (tigers, goats) = (long_game(Side::Tiger), long_game(Side::Goat));
    assert!(reply(tigers, Skill::Expert, 1).captured().is_some());
    assert!(goats.play(reply(goats, Skill::Expert, 1)).threatened_goats().is_empty());
}

/// Fails on a machine whose arithmetic or vectors give other answers, and after a change to the
/// search or the weights, which must then bring new figures for `docs/engine.md`.
#[test]
fn every_machine_gives_the_same_scores() {
    let positions = matches::ordinary_positions(Rules::Five, 8, 1).into_iter();
    let scores: Vec<_> =
        positions.map(|it| Search::new(SearchSettings::study(5_000)).score(&it.into())).collect();
    assert_eq!(scores, [-519, -3341, 16085, -1788, -208, 145, -284, -210]);
}
