use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::engine::matches::Fallibility;
use crate::engine::{Engine, Skill};
use crate::fixtures::{legal_move, point, position, reference_values};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::notation::Keyword;
use crate::rules::{Move, PointSet, Position, Repeats, Rules, Side, Situation, Symmetry, Value};
use crate::study::tactics::features::sealed_points;
use crate::study::tactics::fortress::spare_step;
use crate::study::tactics::{Aim, Claim, Pattern};

mod plain_search;

fn solved_engine() -> Engine {
    let path = std::env::var_os("BAGHCHAL_SOLUTION").unwrap();
    Engine::with_solution(crate::solution::Solution::open(path.as_ref()).unwrap())
}

fn played(start: Position, moves: &str) -> Game {
    let mut game = Game::from(Snapshot::of(start));
    moves.split_whitespace().for_each(|name| game.push(legal_move(game.position(), name)));
    game
}

fn judged(start: Position, moves: &str, engine: &Engine) -> Judgement {
    let game = played(start, moves);
    Judgement::in_game(&game, game.moves().len() - 1, engine).unwrap()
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

fn game_between([goats, tigers]: [Skill; 2], repeats: Repeats, seed: u32, engine: &Engine) -> Game {
    let [player, opponent] = [goats, tigers].map(Contestant::Skill);
    let start = Snapshot { seed, repeats, ..Snapshot::of(Position::start(Rules::Five)) };
    let rounds = if repeats == Repeats::Banned { 200 } else { 50 };
    Pairing { player, side: Side::Goat, opponent, rounds }.play(engine, start)
}

fn is_playable(start: &Situation, line: &[Move]) -> bool {
    let step = |at: Situation, next: &Move| at.moves().contains(next).then(|| at.play(*next));
    line.iter().try_fold(start.clone(), step).is_some()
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
fn a_fortress_is_found_exactly_where_a_walk_through_the_tigers_moves_finds_one() {
    let (mut random, mut found) = (Rng::with_seed(3), 0);
    for _ in 0..3_000 {
        // The tigers are herded into the last two rows, where fortresses are common.
        let taken = random.u8(0..3);
        let mut pen = *b"1111022222";
        let mut rest = [b'2'; 15];
        rest[..usize::from(taken)].fill(b'0');
        random.shuffle(&mut pen[2..]);
        random.shuffle(&mut rest);
        pen.reverse();
        let board = String::from_utf8([&rest[..], &pen].concat()).unwrap();
        let position = position(&board, taken, Side::Tiger);
        if let Some(step) = spare_step(position) {
            assert!(plain_search::holds_for_ever(position, step), "{board}");
            found += 1;
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn a_free_goat_is_taken_without_a_mark_and_the_hint_takes_it() {
    let (engine, start) = (Engine::default(), Position::start(Rules::Five));
    assert_eq!(judged(start, "b2 a1c3", &engine).critique, None);
    assert!(Hint::of(&played(start, "b2"), &engine).unwrap().best.captured().is_some());
}

#[test]
fn a_goat_given_away_is_marked_with_how_soon_it_falls() {
    let (engine, start) = (Engine::default(), Position::start(Rules::Five));
    let proof =
        |moves| judged(start, moves, &engine).critique.unwrap().reason.into_proof().unwrap();
    assert_eq!(proof("b1").claim, Claim { aim: Aim::Take(1), within: 1 });
    assert_eq!(proof("b1").pattern(), (Pattern::Hanging, 1));
    assert!(judged(start, "b1", &engine).level(&played(start, "b1"), 0, &engine) < Skill::Regular);
}

/// Checks every mark of `games` against the plain search, and gives the grounds that came up.
fn check_reviews(games: impl Iterator<Item = Game>, most: u8, engine: &Engine) -> BTreeSet<&str> {
    let mut grounds = BTreeSet::new();
    for game in games {
        let review = Review::of(&game, engine);
        for ply in review.marked() {
            let (judgement, made) = (&review.judgements[ply], game.moves()[ply]);
            let (situation, critique) =
                (&judgement.situation, judgement.critique.as_ref().unwrap());
            assert_eq!(Judgement::in_game(&game, ply, engine).as_ref(), Some(judgement));
            for better in &critique.better {
                assert!(Judgement::passes(situation, better.made, engine), "{judgement:?}");
            }
            let (lines, better) =
                (Variations::of(judgement, engine).unwrap(), critique.better[0].made);
            assert_eq!((lines.played[0], lines.better[0]), (made, better));
            assert!(is_playable(situation, &lines.played) && is_playable(situation, &lines.better));
            grounds.insert(match &critique.reason {
                Reason::Proof(proof) => {
                    let Claim { aim, within } = proof.claim;
                    let (with, without) =
                        if proof.is_movers() { (better, made) } else { (made, better) };
                    let forces =
                        |first, moves| plain_search::forces(&situation.play(first), aim, moves);
                    assert!(within > most || forces(with, within), "{judgement:?}");
                    assert!(within >= most || !forces(without, within + 1), "{judgement:?}");
                    let denied = if proof.is_movers() { &lines.played } else { &lines.better };
                    let end = denied.iter().fold(situation.clone(), |at, &next| at.play(next));
                    assert!(!aim.is_met(&end), "{judgement:?}");
                    aim.word()
                }
                Reason::Rule(rule) => {
                    let merit = |it| rule.merit(situation.position(), it);
                    let follow_it = critique.better.iter().all(|it| merit(it.made) > merit(made));
                    assert!(follow_it, "{} in {judgement:?}", rule.word());
                    "rule"
                }
                Reason::Deep => {
                    assert_eq!(critique.flaw, Flaw::Mistake);
                    "deep"
                }
            });
        }
    }
    grounds
}

#[test]
fn a_plain_search_bears_out_every_claim_and_no_better_move_is_marked() {
    let games =
        (0..4).map(|seed| careless_game(seed, [Rules::Five, Rules::All][seed as usize / 3]));
    let engine = Engine::default();
    let grounds = check_reviews(games, 2, &engine);
    assert!(grounds.contains("take") && grounds.len() >= 2, "{grounds:?}");
}

#[test]
#[ignore = "needs the full solution"]
fn so_it_does_with_the_solution() {
    let engine = solved_engine();
    let skills = |seed: u32| [seed, seed / 6].map(|it| Skill::ALL[1 + it as usize % 6]);
    let games = (0..36).map(|seed| game_between(skills(seed), Repeats::Allowed, seed, &engine));
    let grounds = check_reviews(games, 3, &engine);
    assert_eq!(
        Vec::from_iter(grounds),
        ["deep", "fortress", "rule", "seal", "take", "trap", "win"]
    );
}

#[test]
#[ignore = "needs the full solution"]
fn the_moves_that_once_misled_are_judged_truly() {
    let (engine, start) = (solved_engine(), Position::start(Rules::Five));
    for opening in ["b2 a1c3", "c1 a1b2 c2 b2d2", "c1 a5b4 c3 b4d2", "c3 a1b2 c1 b2d4"] {
        assert_eq!(judged(start, opening, &engine).critique, None, "{opening}");
    }
    for gift in ["c2 a1b2 d1", "c3"] {
        let judgement = judged(start, gift, &engine);
        assert!(matches!(judgement.reason(), Some(Reason::Proof(_))), "{judgement:?}");
    }
}

#[test]
#[ignore = "needs the full solution"]
fn hints_win_a_won_game_are_never_marked_and_best_lines_end_or_repeat() {
    let (engine, mut wins) = (solved_engine(), 0);
    for (start, truth, _) in reference_values().step_by(23) {
        let line = Exploration::of(&start.into(), &engine).best_line(&engine);
        let mut followed = played(start, "");
        line.moves.iter().for_each(|&made| followed.push(made));
        assert_eq!(Review::of(&followed, &engine).marked(), [0; 0], "{start:?}");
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
        assert_eq!(Review::of(&game, &engine).marked(), [0; 0], "{start:?}");
        wins += 1;
    }
    assert!(wins >= 10);
}

#[test]
#[ignore = "needs the full solution"]
fn under_the_ban_hints_lines_and_reviews_are_true_to_the_end() {
    let (engine, mut named) = (solved_engine(), 0);
    let pairs = [[Skill::Expert; 2], [Skill::Veteran, Skill::Expert], [Skill::Regular; 2]];
    let games =
        (0..12).map(|seed| game_between(pairs[seed % 3], Repeats::Banned, seed as u32, &engine));
    let games = Vec::from_iter(games.filter(|it| it.end().is_some()));
    for game in &games {
        let (review, plies) = (Review::of(game, &engine), game.moves().len());
        named += usize::from(review.decisive.is_some());
        for so_far in (plies.saturating_sub(8)..plies).map(|ply| game.rewound(ply)) {
            let (situation, hint) = (so_far.situation(), Hint::of(&so_far, &engine).unwrap());
            let doom = [Aim::Take(u8::MAX), Aim::Win][usize::from(situation.turn() == Side::Tiger)];
            let loses = |&made: &Move| plain_search::forces(&situation.play(made), doom, 3);
            assert!(!loses(&hint.best) || situation.moves().iter().all(loses), "{situation:?}");
            assert!(!matches!(hint.certainty, Certainty::Holds { .. } | Certainty::AllHold));
            let line = Exploration::of(&situation, &engine).best_line(&engine);
            assert!(is_playable(&situation, &line.moves) && line.end != LineEnd::Repeats);
        }
    }
    assert!(games.len() >= 8 && 10 * named >= 9 * games.len(), "{named} of {}", games.len());
    check_reviews(games.into_iter().take(4), 3, &engine);
}
