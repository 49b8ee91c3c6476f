use super::{read, refusal};
use crate::fixtures::point;
use crate::notation::import::{BadMove, Excerpt, ImportFault, PointNumbering};
use crate::rules::Illegal;
use crate::rules::Side::{self, Goat, Tiger};

fn bad_move(round: u16, side: Side, cause: BadMove) -> ImportFault {
    ImportFault::Move { round, side, cause, numbering: None }
}

fn assert_refused(cases: &[(&str, ImportFault, &str)]) {
    for &(text, fault, culprit) in cases {
        assert_eq!(refusal(text), (fault, culprit.to_owned()), "{text}");
    }
}

#[test]
fn a_bad_move_is_named_with_its_round_and_its_reason() {
    use BadMove::{OutOfTurn, Repeats, Unfinished, Unreadable};
    let no_line = BadMove::Illegal(Illegal::NoLine { from: point("b1"), to: point("c2") });
    let shuffle = "[Repeats banned] GGGGG/XTGGG/GGGGG/GGXGG/TTTGG g c1\nd4c4 b2a2 c4d4 a2b2";
    assert_refused(&[
        ("c1 a1b1 a1 B1-C2 e2", bad_move(2, Tiger, no_line), "B1-C2"),
        ("1. G13 B1112 2. G11 B1223", bad_move(2, Tiger, no_line), "B1223"),
        ("c1 a1b1 f1", bad_move(2, Goat, Unreadable), "f1"),
        ("c1 a1b1 banana", bad_move(2, Goat, Unreadable), "banana"),
        ("c1; a1b1; oops; e1d1", bad_move(2, Goat, Unreadable), "oops"),
        ("c1 a1b1 1-0 c3", bad_move(2, Goat, Unreadable), "1-0"),
        ("1. G13 B1162", bad_move(1, Tiger, Unreadable), "B1162"),
        ("c1 a1b1 a1 b1", bad_move(2, Tiger, Unfinished), "b1"),
        ("1. c1 a1 2. b1", bad_move(1, Tiger, Unfinished), "a1"),
        ("1. G13 G1112", bad_move(1, Tiger, OutOfTurn), "G1112"),
        (shuffle, bad_move(22, Tiger, Repeats), "a2b2"),
    ]);
}

#[test]
fn a_bad_first_line_is_not_taken_for_a_title() {
    let unreadable = |round, side| bad_move(round, side, BadMove::Unreadable);
    assert_refused(&[
        ("cl a1b1\nc3 e1d1\nc5 a5a4", unreadable(1, Goat), "cl"),
        ("cl albl\nc3 e1d1", unreadable(1, Goat), "cl"),
        ("oops a1-b1\nc3 e1d1", unreadable(1, Goat), "oops"),
        ("oops\na1b1\nc3", unreadable(1, Goat), "oops"),
        ("c1 oops\nc3 e1d1", unreadable(1, Tiger), "oops"),
        ("c1 a1b9\nc3 e1e2", unreadable(1, Tiger), "a1b9"),
        ("f7 g8g9\nc3 e1e2", unreadable(1, Goat), "f7"),
        ("c1 a1b1 oops\nc3 e1e2", unreadable(2, Goat), "oops"),
        ("1. c1 oops\n2. c3 e1e2", unreadable(1, Tiger), "oops"),
        ("1. oh no\n2. c3 e1e2", unreadable(1, Goat), "oh"),
    ]);
    assert!(read("13 1112\nc3 e1e2").is_err());
}

#[test]
fn nothing_at_the_end_is_dropped() {
    let unreadable = |round, side| bad_move(round, side, BadMove::Unreadable);
    assert_refused(&[
        ("1. c1 a1b1\n2. 11 1214", unreadable(2, Goat), "11"),
        ("1. c1 a1b1 2. c3 e1d1 3. b", unreadable(3, Goat), "b"),
        ("1. c1 a1b1 2. c3 b", unreadable(2, Tiger), "b"),
        ("1. G13 B1112 2. G", unreadable(2, Goat), "G"),
        ("1. c1 a1b1 2. ???", unreadable(2, Goat), "???"),
        ("c1;a1b1;c3 is good", unreadable(2, Tiger), "is"),
        ("c1 a1b2; az e1d2", unreadable(2, Goat), "az"),
        ("1. c1 a1b2; 2. a3 eidz", unreadable(2, Tiger), "eidz"),
        ("1. c1 a1b2; 2. a3 e1d2 good game", unreadable(3, Goat), "good"),
        ("c1 a1b2; a3 e1d2; xx yy; e3 e5d4", unreadable(3, Goat), "xx"),
        ("c1 a1b1 2", unreadable(2, Goat), "2"),
        ("c1 a1b1 (c3 e1d1", ImportFault::Unclosed, "("),
        ("c1 a1b1 {c3 e1d1", ImportFault::Unclosed, "{"),
        ("[Result \"1-0\"] c1 a1b1 draw", ImportFault::TwoResults, "draw"),
    ]);
}

#[test]
fn move_numbers_are_checked() {
    let missing = |number, side| ImportFault::MoveMissing { number, side };
    assert_refused(&[
        ("1. c1 a1b1\n2. c3 e1d1\n4. c5 a5a4\n5. e3", missing(3, Goat), "4"),
        ("1 c1 a1b1\n3 c3 e1d1", missing(2, Goat), "3"),
        ("1. c1 a1b1 2. c3 3. c5", missing(2, Tiger), "3"),
        ("1) c1 2) a1b1 5) c3", missing(3, Goat), "5"),
        ("1. c1 a1b1 2. c3 e1d1 2. c5", ImportFault::Misnumbered { expected: 3 }, "2"),
        ("7. c3 e1e2 8. c2", ImportFault::BeginningMissing { number: 7 }, "7"),
        ("B3B/5/2G2/5/B3B B 1\n3. a1b1", missing(1, Tiger), "3"),
    ]);
}

#[test]
fn numbered_points_that_fit_no_numbering_or_both_get_their_cause() {
    let cause = BadMove::Illegal(Illegal::NoLine { from: point("c1"), to: point("e2") });
    let in_round_two =
        |numbering| ImportFault::Move { round: 2, side: Tiger, cause, numbering: Some(numbering) };
    assert_refused(&[
        ("3, 4-2, 3, 2-9", in_round_two(PointNumbering::FromZero), "2-9"),
        ("4, 5-3, 4, 3-10", in_round_two(PointNumbering::FromOne), "3-10"),
        ("12", ImportFault::AmbiguousNumbering, "12"),
    ]);
}

#[test]
fn two_games_an_unknown_rule_and_no_game_at_all_are_refused() {
    let unknown = ImportFault::UnknownValue { choices: ["five", "all"] };
    assert_refused(&[
        ("1. c1 a1b1 2. a1 b1d1 0-1\n\nGame 2\n1. c3 e5e4", ImportFault::MoreThanOne, "1"),
        ("1. c1 a1b1\nB3B/5/5/5/B3B G 0", ImportFault::MoreThanOne, "B3B/5/5/5/B3B"),
        ("[Rules \"six\"] c1", unknown, "six"),
    ]);
    for text in
        ["", " \n", "hello there", "1. 2. 3.", "[Rules \"five\"]", "https://example.org/a/b"]
    {
        assert_refused(&[(text, ImportFault::NothingFound, "")]);
    }
}

#[test]
fn an_error_shows_its_line_as_it_was_written() {
    let error = read("[Event \"दशैं\"]\r\n१. c१ a1b1\r\n२. c3 {é} e१e९ ; what now\r\n").unwrap_err();
    let [before, culprit, after] = ["२. c3 {é} ", "e१e९", " ; what now"].map(str::to_owned);
    assert_eq!(error.place, Some(Excerpt { line: 3, before, culprit, after }));
}
