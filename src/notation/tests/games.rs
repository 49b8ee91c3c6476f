use super::read;
use crate::fixtures::{point, random_game};
use crate::notation::{BadMove, ImportError, Record, write_moves, write_pgn};
use crate::rules::{Illegal, Move, Position, Rules, Side};

const GAME: &str = "c1 a1b1 a1 b1d1";

fn moves(text: &str) -> Result<String, ImportError> {
    Ok(read(text)?.moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
}

fn bad_move(round: u16, side: Side, text: &str, cause: BadMove) -> Result<String, ImportError> {
    Err(ImportError::Move { round, side, text: text.to_owned(), cause })
}

const SPELLINGS: &[&str] = &[
    "1. c1 a1b1 2. a1 b1d1",
    "1.c1 a1-b1\n2.a1 b1xd1\n",
    "1) c1 2) a1b1 3) a1 4) b1d1",
    "1. c1 1... a1b1 2. a1 2... b1d1 *",
    "c1, A1-B1, a1, B1×D1",
    "c1 a1,b1 a1 b1 d1",
    "c1\na1b1\n\na1\nb1d1",
    "c1a1b1a1b1d1",
    "c1/a1/b1/a1/b1/d1",
    "G13/B1112/G11/Bx1214",
    "(c1) (a1b1) (a1) (b1d1)",
    "c1 a1b1 [goat a1] [tiger b1d1 (c1)]",
    "\u{feff}1.\tc1;a1→b1\r\n\r\n2.\u{a0}a1;b1→d1\r\n",
    "1. c1 a1b1\r2. a1 b1d1\r",
    "१. c१ a१b१ २. a१ b१d१",
    r#"["c1", "a1b1", "a1", "b1d1"]"#,
    "[c1, a1b1] [a1, b1d1]",
    "mC1 mA1B1 mA1 mB1D1(C1)",
    "Round 1: goat c1, tiger a1 to b1\nRound 2: goat a1, tiger b1 takes d1\nTigers win",
    "1. c1 a1b1 {or a1a2} 2. a1?? b1d1! 0-1",
    " 1. G13 B1112 2. G11 Bx1214",
    "1.g13 b1112\n2.g11 bx1214# 1/2-1/2",
    "[Event \"Dashain\"] [Site \"B2\"] 1. G13 B1112 2. G11 Bx1214",
    "Our game: c1 a1b1 a1 b1d1",
];

#[test]
fn a_game_reads_the_same_however_it_is_typed() {
    for text in SPELLINGS {
        assert_eq!(moves(text).as_deref(), Ok(GAME), "{text}");
    }
}

#[test]
fn a_title_changes_nothing() {
    let titles = [
        "Bagh Chal",
        "Game 1: Ram vs Sita, 2024-03-12",
        "12/03/2024 10:30\n==========",
        "# Round 3",
        "Game2",
        "B2 club championship, U12 final",
        "Table A1 against table C3, hall E5",
        "The c3 opening",
        "बाघचाल खेल १",
        "[Event \"c3 a1b1\"]\n[Result \"0-1\"]\n[Date 2024.03.12]",
        "move,goat,tiger",
    ];
    for title in titles {
        for text in SPELLINGS {
            let text = format!("{title}\n{text}");
            assert_eq!(moves(&text).as_deref(), Ok(GAME), "{text}");
        }
    }
}

#[test]
fn above_a_numbered_game_a_title_may_look_like_moves() {
    for title in ["A1", "R2D2 C3PO", "The c3 a1b1 opening", "1. C3 opening"] {
        assert_eq!(moves(&format!("{title}\n{}", SPELLINGS[0])).as_deref(), Ok(GAME), "{title}");
    }
}

#[test]
fn a_bad_move_is_named_with_its_round_and_its_reason() {
    use BadMove::{OutOfTurn, Unfinished, Unreadable};
    use Side::{Goat, Tiger};
    let no_line = BadMove::Illegal(Illegal::NoLine { from: point("b1"), to: point("c2") });
    assert_eq!(moves("c1 a1b1 a1 B1-C2 e2"), bad_move(2, Tiger, "B1-C2", no_line));
    assert_eq!(moves("1. G13 B1112 2. G11 B1223"), bad_move(2, Tiger, "B1223", no_line));
    assert_eq!(moves("c1 a1b1 f1"), bad_move(2, Goat, "f1", Unreadable));
    assert_eq!(moves("c1 a1b1 banana"), bad_move(2, Goat, "banana", Unreadable));
    assert_eq!(moves("1. G13 B1162"), bad_move(1, Tiger, "B1162", Unreadable));
    assert_eq!(moves("c1 a1b1 a1 b1"), bad_move(2, Tiger, "b1", Unfinished));
    assert_eq!(moves("1. G13 G1112"), bad_move(1, Tiger, "G1112", OutOfTurn));
}

#[test]
fn a_bad_first_line_is_not_taken_for_a_title() {
    let unreadable = |round, side, text| bad_move(round, side, text, BadMove::Unreadable);
    assert_eq!(moves("c1 a1b9\nc3 e1e2"), unreadable(1, Side::Tiger, "a1b9"));
    assert_eq!(moves("f7 g8g9\nc3 e1e2"), unreadable(1, Side::Goat, "f7"));
    assert_eq!(moves("c1 a1b1 oops\nc3 e1e2"), unreadable(2, Side::Goat, "oops"));
    assert_eq!(moves("1. c1 oops\n2. c3 e1e2"), unreadable(1, Side::Tiger, "oops"));
}

#[test]
fn half_a_game_or_two_games_are_refused() {
    assert_eq!(moves("7. c3 e1e2 8. c2"), Err(ImportError::BeginningMissing { round: 7 }));
    let second = |text: &str| Err(ImportError::MoreThanOne { text: text.to_owned() });
    assert_eq!(moves("1. c1 a1b1 2. a1 b1d1 0-1\n\n1. c3 e5e4"), second("1. c3"));
    assert_eq!(moves("1. c1 a1b1\nB3B/5/5/5/B3B G 0"), second("B3B/5/5/5/B3B G 0"));
}

#[test]
fn text_with_no_game_in_it_is_refused() {
    for text in
        ["", " \n", "hello there", "1. 2. 3.", "[Rules \"five\"]", "https://example.org/a/b"]
    {
        assert_eq!(moves(text), Err(ImportError::NothingFound), "{text}");
    }
}

#[test]
fn a_game_that_runs_past_five_captures_is_the_long_game_unless_it_says_otherwise() {
    let (positions, played) = random_game(1, Rules::All, 400);
    let fifth = positions.iter().position(|it| it.taken() == 5).unwrap();
    let list = |plies| played[..plies].iter().map(|it| format!("{it} ")).collect::<String>();
    assert_eq!(read(&list(fifth)).unwrap().end().winner(), Some(Side::Tiger));
    assert_eq!(read(&list(fifth + 1)).unwrap().end(), positions[fifth + 1]);
    let stated = read(&format!("[Rules \"five\"]\n{}", list(fifth + 1)));
    let over = BadMove::Illegal(Illegal::GameOver);
    assert!(matches!(stated, Err(ImportError::Move { cause, .. }) if cause == over), "{stated:?}");
    assert_eq!(read("[Rules \"six\"] c1"), Err(ImportError::UnknownRules { text: "six".into() }));
}

#[test]
fn a_game_is_written_as_our_list_and_as_pgn() {
    let record = read(GAME).unwrap();
    let list = "[Game \"Bagh Chal\"]\n[Rules \"five\"]\n\n1. c1 a1b1\n2. a1 b1d1\n";
    assert_eq!(write_moves(&record), list);
    assert_eq!(write_pgn(&record).unwrap(), " 1. G13 B1112 2. G11 Bx1214");
}

#[test]
fn a_game_that_begins_later_carries_its_position_and_has_no_pgn() {
    let moves = read(GAME).unwrap().moves;
    let start = Position::start(Rules::All).play(moves[0]);
    let record = Record { moves: moves[1..].to_vec(), ..Record::after_goat_moves(start, 1) };
    let list = "[Game \"Bagh Chal\"]\n[Rules \"all\"]\n\
        [Position \"TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t c0 - #g1\"]\n\n1. ... a1b1\n2. a1 b1d1\n";
    assert_eq!(write_moves(&record), list);
    assert_eq!(write_pgn(&record), None);
}
