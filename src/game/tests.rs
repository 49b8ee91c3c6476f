use super::*;
use crate::engine::{Engine, Skill};
use crate::fixtures::{position, random_game};
use crate::notation::{HISTORY_LIMIT, read_history, write_history};
use crate::rules::{GameResult, Position, Repeats, Round, Rules, Side};

#[test]
fn a_history_unwinds_through_every_earlier_snapshot() {
    for seed in 0..60 {
        let rules = [Rules::Five, Rules::All][seed as usize % 2];
        let mut game = Game::from(Snapshot::of(Position::start(rules)));
        let mut stages = vec![game.clone()];
        for mv in random_game(seed, rules, 150).1 {
            game.push(mv);
            stages.push(game.clone());
        }
        let history = read_history(&write_history(game.moves())).unwrap();
        let unwound = Game::unwind(game.snapshot(), &history).unwrap();
        assert!(unwound.reaches_start());
        for (ply, stage) in stages.iter().enumerate() {
            assert_eq!(&unwound.rewound(ply), stage);
        }
    }
}

fn sliding() -> Snapshot {
    Snapshot::of(position("22222 01012 22122 22022 22122", 2, Side::Goat))
}

fn shuffle(game: &mut Game, plies: usize) {
    for text in ["d4c4", "b2a2", "c4d4", "a2b2"].iter().cycle().take(plies) {
        game.push(game.position().check(text.parse().unwrap()).unwrap());
    }
}

fn quiet_start() -> Snapshot {
    Snapshot::of(position("22222 01222 22222 22022 11122", 1, Side::Goat))
}

#[test]
fn the_third_time_earns_a_draw_and_the_second_does_not() {
    let mut game = Game::from(quiet_start());
    shuffle(&mut game, 8);
    assert_eq!(game.draw_offer(), Some((DrawOffer::Repetition, true)));
    assert_eq!(game.rewound(7).draw_offer(), None);
}

#[test]
fn twenty_five_rounds_of_steps_earn_a_draw() {
    let wander = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::from(sliding());
        for _ in 0..50 {
            let mut fresh = game.position().moves();
            fresh.retain(|it| {
                it.captured().is_none() && !game.earlier.contains(&game.position().play(*it))
            });
            game.push(random.choice(fresh)?);
        }
        game.position().ending().is_none().then_some(game)
    };
    let game = (0..1000).find_map(wander).unwrap();
    assert_eq!(game.draw_offer(), Some((DrawOffer::Rounds, true)));
    assert_eq!(game.rewound(49).draw_offer(), None);
}

#[test]
fn a_long_game_keeps_its_latest_moves_and_stays_at_the_last_round() {
    let mut game = Game::from(Snapshot {
        round: Round::nearest(9994, quiet_start().position),
        ..quiet_start()
    });
    shuffle(&mut game, HISTORY_LIMIT + 1);
    assert_eq!(game.snapshot().round, Round::LAST);
    assert_eq!(game.moves().len(), HISTORY_LIMIT);
    assert_eq!(game.moves()[0].to_string(), "b2a2");
}

#[test]
fn an_earned_draw_stays_on_offer_but_is_no_longer_news() {
    let mut game = Game::from(quiet_start());
    shuffle(&mut game, 8);
    game.push(game.position().check("c3c4".parse().unwrap()).unwrap());
    assert_eq!(game.draw_offer(), Some((DrawOffer::Repetition, false)));
}

#[test]
fn a_board_that_only_the_computer_faced_earns_no_draw() {
    let mut game = Game::from(quiet_start());
    shuffle(&mut game, 9);
    let offer = |side| game.rewound(8).played_by(Player::One(side), Skill::Regular).draw_offer();
    assert_eq!(offer(Side::Goat), Some((DrawOffer::Repetition, true)));
    assert_eq!(offer(Side::Tiger), None);
}

#[test]
fn under_the_ban_no_game_repeats_and_a_side_with_only_repeats_loses() {
    let (engine, mut blocked) = (Engine::default(), 0);
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let player =
            [Player::One(Side::Goat), Player::One(Side::Tiger), Player::Both][seed as usize % 3];
        let skill = Skill::Regular;
        let start = Snapshot::of(position("22222 22222 22222 12221 12021", 0, Side::Tiger));
        let mut game = Game::from(Snapshot { player, skill, repeats: Repeats::Banned, ..start });
        while game.end().is_none() && game.moves().len() < 60 {
            let chosen = random.choice(game.allowed_moves()).filter(|_| !game.awaits_computer());
            game =
                Turn::by_person(game, chosen.map(|it| Ok(it.proposal()))).with_reply(&engine).game;
            assert!(!game.earlier.contains(&game.position()));
        }
        if let Some(GameEnd::OnlyRepeats(loser)) = game.end() {
            let repeat = Some(Ok(game.position().moves()[0].proposal()));
            assert_eq!(loser, game.position().turn());
            assert!(Turn::by_person(game, repeat).refusal().is_some());
            blocked += 1;
        }
    }
    assert!(blocked > 0);
}

fn seeded_game(seed: u64, plies: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let rules = [Rules::Five, Rules::All][random.usize(..2)];
    let mut game = Game::from(Snapshot {
        player: [Player::Both, Player::One(Side::Goat), Player::One(Side::Tiger)]
            [random.usize(..3)],
        skill: random.choice(Skill::ALL).unwrap(),
        seed: random.u32(..),
        repeats: [Repeats::Allowed, Repeats::Banned][random.usize(..2)],
        is_coached: random.bool(),
        ..Snapshot::of(Position::start(rules))
    });
    random_game(seed, rules, plies).1.into_iter().for_each(|mv| game.push(mv));
    let results = [GameResult::Drawn, GameResult::Won(Side::Goat), GameResult::Won(Side::Tiger)];
    game.ended_by(results.get(random.usize(..6)).copied()).proposing_draw(random.bool())
}

#[test]
fn a_code_holds_the_whole_game_in_either_letter_case() {
    for seed in 0..300 {
        let game = seeded_game(seed, seed as usize * 2);
        let code = game.code();
        assert!(code.bytes().all(|it| it.is_ascii_alphanumeric()));
        assert_eq!(Game::from_code(&code), Ok((game.clone(), false)));
        assert_eq!(Game::from_code(&code.to_uppercase()), Ok((game, false)));
    }
}

#[test]
fn a_code_is_short() {
    for (plies, most) in [(8, 45), (60, 95)] {
        let games = (0..400).map(|seed| seeded_game(seed, plies));
        let lengths = games.filter(|it| it.moves().len() == plies).map(|it| it.code().len());
        let longest = lengths.max().unwrap();
        assert!(longest <= most, "{longest} characters for {plies} plies");
    }
}

#[test]
fn a_cut_or_mistyped_code_is_noticed_and_is_never_another_game() {
    for seed in 0..12 {
        let game = seeded_game(seed, 1 + 5 * seed as usize);
        let code = game.code();
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            let typos = "0123456789abcdefghijklmnopqrstuvwxyz".chars();
            let typos = typos.map(|typo| format!("{before}{typo}{after}"));
            for damaged in typos.chain([before.to_owned(), [before, after].concat()]) {
                if let Some((read, is_lost)) =
                    Game::from_code(&damaged).ok().filter(|_| damaged != code)
                {
                    assert!(is_lost && read.moves().is_empty(), "{damaged}");
                    assert_eq!(read.snapshot(), game.snapshot());
                }
            }
        }
    }
}
