use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{read, read_game};
use crate::fixtures::random_game;
use crate::notation::import::{AssumedRules, Imported, read_text};
use crate::notation::{Annotations, Record, write_fen, write_moves, write_obx, write_pgn};
use crate::rules::{GameResult, Repeats, Round, Rules, Side};

/// A stretch of a random game. Half of them begin at the start.
fn records() -> impl Strategy<Value = Record> {
    let rules = prop_oneof![Just(Rules::Five), Just(Rules::All)];
    let results = [GameResult::Drawn, GameResult::Won(Side::Goat), GameResult::Won(Side::Tiger)];
    let result = proptest::option::of(proptest::sample::select(results.to_vec()));
    (any::<u64>(), rules, 0..200_usize, any::<Option<Index>>(), any::<bool>(), result).prop_map(
        |(seed, rules, plies, cut, is_banned, result)| {
            let (positions, moves) = random_game(seed, rules, plies);
            let cut = cut.map_or(0, |cut| cut.index(positions.len()));
            let round = Round::earliest(positions[0]).after(Side::Goat, cut);
            let is_kept = is_banned && HashSet::<_>::from_iter(&positions).len() == positions.len();
            Record {
                start: positions[cut],
                round,
                moves: moves[cut..].to_vec(),
                repeats: if is_kept { Repeats::Banned } else { Repeats::Allowed },
                result: result.filter(|_| positions[moves.len()].ending().is_none()),
                annotations: Annotations::default(),
            }
        },
    )
}

fn read_under(text: &str, rules: Rules) -> Record {
    read_game(text, AssumedRules { rules: Some(rules), ..AssumedRules::default() }).unwrap().0
}

fn exports(record: &Record) -> Vec<String> {
    let always = [write_moves(record), write_fen(record), write_obx(record)];
    always.into_iter().chain(write_pgn(record)).collect()
}

/// Whatever is accepted must be a game in which every move is legal.
fn check_any(text: &str) {
    let imported = read_text(text, AssumedRules::default());
    let Ok(Imported::Game(Record { start, moves, .. }, _)) = imported else { return };
    moves.into_iter().fold(start, |position, next| {
        assert!(position.moves().contains(&next), "{text}");
        position.play(next)
    });
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1999),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn our_list_comes_back_whole_with_its_own_rules(record in records()) {
        for rules in [Rules::Five, Rules::All] {
            prop_assert_eq!(&read_under(&write_moves(&record), rules), &record);
        }
    }

    #[test]
    fn pgn_comes_back_whole(record in records()) {
        if let Some(pgn) = write_pgn(&record).filter(|_| !record.moves.is_empty()) {
            prop_assert_eq!(read(&pgn), Ok(record));
        }
    }

    #[test]
    fn fen_and_obx_come_back_as_the_last_position_in_its_round(record in records()) {
        let round = record.round.after(record.start.turn(), record.moves.len());
        let last = Record::new(record.end(), round);
        for text in [write_fen(&record), write_obx(&record)] {
            prop_assert_eq!(&read_under(&text, record.start.rules()), &last);
        }
    }

    #[test]
    fn arbitrary_text_never_panics(text in r#"\PC*|[a-eBGTXcm0-9/@#(){}\[\]":;|. \n१é½-]*|[TG.1| \n-]{30,90}"#) {
        check_any(&text);
    }

    #[test]
    fn a_damaged_export_never_panics(record in records(), at: Index, cut in 0..4_usize, put in ".{0,3}") {
        for mut text in exports(&record) {
            let at = at.index(text.len() + 1);
            text.replace_range(at..text.len().min(at + cut), &put);
            check_any(&text);
        }
    }
}
