use super::{inferred, read, read_game, refusal};
use crate::fixtures::position;
use crate::notation::import::{AssumedRules, BadPosition, ImportFault, Inference, PositionField};
use crate::notation::{write_fen, write_obx};
use crate::rules::{Impossible, Rules, Side};

#[test]
fn fen_and_both_dialects_of_obx_give_the_same_position() {
    let expected = position("10001 00000 00200 00000 10001", 0, Side::Tiger);
    for text in [
        "B3B/5/2G2/5/B3B B 1",
        "b3b/5/2g2/5/b3b\tb\t१\r\n",
        "My position, 12/03/2024, board C3\n\nFEN: B3B/5/2G2/5/B3B,B,1",
        "[FEN \"B3B/5/2G2/5/B3B B 1\"]",
        "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t c0 mC3 #g1",
        "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3",
        "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t c0 mC3 1",
        "txxxt/xxxxx/xxgxx/xxxxx/txxxt T C0 - -",
        r#"{"obx": "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t c0 mC3 -"}"#,
    ] {
        let record = read(text).unwrap_or_else(|cause| panic!("{text}: {cause:?}"));
        assert_eq!(
            (record.start, record.round.number(), record.moves),
            (expected, 1, vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_capture_is_written_and_read_back() {
    let game = read("b1 a1c1").unwrap();
    assert_eq!(write_fen(&game), "2B1B/5/5/5/B3B G 1");
    assert_eq!(write_obx(&game), "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT g @19 c1 mA1C1(B1) #t1");
    for text in [write_fen(&game), write_obx(&game), write_obx(&game).replace('(', " (")] {
        assert_eq!(read(&text).unwrap().end(), game.end(), "{text}");
    }
}

#[test]
fn moves_may_follow_a_position() {
    let expected = read("c3 a1b1 c2").unwrap().end();
    for start in ["B3B/5/2G2/5/B3B B 1", "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t c0"] {
        for list in ["a1b1 c2", "mA1B1 mC2", "1... a1b1 2. c2", "1. a1b1 c2", "2) a1b1 3) c2"] {
            assert_eq!(read(&format!("{start}\n{list}")).unwrap().end(), expected, "{list}");
        }
    }
}

#[test]
fn more_than_five_goats_taken_is_the_long_game() {
    let start = read("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t c6").unwrap().start;
    assert_eq!((start.rules(), start.taken()), (Rules::All, 6));
}

#[test]
fn a_bad_position_says_what_is_wrong() {
    use BadPosition::{Character, GoatsDoNotAddUp, Missing, RowCount, RowLength, TooFewGoatMoves};
    let impossible = BadPosition::Impossible;
    for (text, cause) in [
        ("B3B/5/5/B3B G 0", RowCount { rows: 4 }),
        ("B3B/5/2G3/5/B3B B 1", RowLength { row: 3, points: 6 }),
        ("TXXXT/XXXXX/XXQXX/XXXXX/TXXXT t c0", Character('Q')),
        ("B3B/5/5/5/B3B 0", Missing(PositionField::Turn)),
        ("B3B/5/5/5/B3B G c3", Missing(PositionField::GoatMoves)),
        ("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t mC3", Missing(PositionField::Taken)),
        ("B3B/5/1GG2/5/B3B B 1", TooFewGoatMoves { goat_moves: 1, on_board: 2 }),
        ("B3B/5/5/5/B3B B 0", impossible(Impossible::TigersMoveFirst)),
        ("TXXXT/XXXXX/XXTXX/XXXXX/TXXXT g c0", impossible(Impossible::TigerCount { tigers: 5 })),
        (
            "TXXXT/XGXXX/XXXXX/XXXXX/TXXXT g @19 c1 mA1C3",
            GoatsDoNotAddUp { in_hand: 19, on_board: 1, taken: 1 },
        ),
        ("T3T/5/2G2/5/T3T t 20 0", GoatsDoNotAddUp { in_hand: 20, on_board: 1, taken: 0 }),
        ("T3T/5/2G2/5/T3T t g20 c0", GoatsDoNotAddUp { in_hand: 20, on_board: 1, taken: 0 }),
    ] {
        assert_eq!(refusal(text).0, ImportFault::Position(cause), "{text}");
    }
}

#[test]
fn a_second_position_is_refused() {
    let second = (ImportFault::MoreThanOne, "B3B/5/2G2/5/B3B".to_owned());
    assert_eq!(refusal("B3B/5/5/5/B3B G 0\nB3B/5/2G2/5/B3B B 1\n"), second);
}

#[test]
fn the_relatives_of_obx_count_the_goats_in_hand_and_then_those_taken() {
    let pybaghchal = read("1GG1G/1GGGT/GGGGG/1GTGG/GTGTG t g0 c3 mA3").unwrap();
    assert_eq!(pybaghchal.end(), position("0220202221222220212221212", 3, Side::Tiger));
    let bfen = read("TGGGT/GGGGG/GGGGG/1GGG1/T3T g 0 4").unwrap();
    assert_eq!(bfen.end(), position("12221 22222 22222 02220 10001", 4, Side::Goat));
}

#[test]
fn a_goat_move_after_the_fifth_capture_shows_the_long_game() {
    for text in ["1GGBG/1G1G1/GBGGG/1GGBG/1GGBG B 42", "XGGTG/XGXGX/GTGGG/XGGTG/XGGTG t c5"] {
        assert_eq!(read(text).unwrap().start.rules(), Rules::All);
        assert_eq!(inferred(text), [Inference::LongGame]);
        let five = AssumedRules { rules: Some(Rules::Five), ..AssumedRules::default() };
        assert_eq!(read_game(text, five).unwrap().0.end().winner(), Some(Side::Tiger));
    }
}
