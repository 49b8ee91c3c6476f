use super::{inferred, moves, read, read_game, refusal};
use crate::fixtures::random_game;
use crate::notation::import::{AssumedRules, BadMove, ImportFault, Inference, PointNumbering};
use crate::notation::{Record, write_moves, write_pgn};
use crate::rules::{GameResult, Illegal, Position, Repeats, Rules, Side};

const GAME: &str = "c1 a1b1 a1 b1d1";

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
    "0 c1\n1 a1b1\n2 a1\n3 b1d1",
    "1;c1;a1b1\n2;a1;b1d1",
    "1c1 a1b1 2a1 b1d1 3.",
    "c1 a1b1 2. a1 b1d1",
    "G c1 T a1b1 G a1 B b1 x d1",
    r#"{"moves": ["c1", "a1b1", "a1", "b1d1"]}"#,
    "1. c1 a1b1 (c3) 2. a1 b1d1 (2... b1b2 (or e1d1) 3. c3)",
    "c1 (the best move)\na1b1\na1\nb1d1 :(",
    "1. c1 a1b1 ; a quiet move\n2. a1 b1d1 ; c3",
    "; c3 a1b2\nc1; a1b1; a1 ; this gives c1 away\nb1d1",
    "2, 0-1, 0, 1-3",
    "1. 3 1-2\n2. 1 2x4(3) (a goat is lost)",
    "[2, (0, 1), 0, (1, 3)]",
    "3\n1->2\n1\n2->4.",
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
        "[Event \"c3 a1b1\"]\n[Result \"*\"]\n[Date 2024.03.12]",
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
fn variations_and_comments_are_not_played() {
    for (text, main_line) in [
        ("1. c1 a1b2 (c3)", "c1 a1b2"),
        ("1. c1 a1b2 (1... e1d2) 2. a3", "c1 a1b2 a3"),
        ("1. c1 a1b1 ; a quiet move", "c1 a1b1"),
        ("b1 a1c1(b1)", "b1 a1c1"),
        ("c1 a1b1; a quiet move (c3 next\nc3", "c1 a1b1 c3"),
    ] {
        assert_eq!(moves(text).as_deref(), Ok(main_line), "{text}");
    }
}

#[test]
fn numbered_points_are_read_in_the_one_numbering_that_is_legal() {
    for (text, numbering) in [
        ("3, 4-2, 3, 2-4, 2, 0-1", PointNumbering::FromZero),
        ("4, 5-3, 4, 3-5, 3, 1-2", PointNumbering::FromOne),
    ] {
        assert_eq!(moves(text).as_deref(), Ok("d1 e1c1 d1 c1e1 c1 a1b1"));
        assert_eq!(inferred(text), [Inference::Numbering(numbering)]);
        assert_eq!(read(text).unwrap().result, None);
    }
    assert_eq!(inferred(GAME), []);
}

#[test]
fn a_result_is_kept_however_it_is_put() {
    let [goats, tigers] = [Side::Goat, Side::Tiger].map(|side| Some(GameResult::Won(side)));
    let drawn = Some(GameResult::Drawn);
    for (ending, result) in [
        ("*", None),
        ("1-0", goats),
        ("# 0–1", tigers),
        ("½-½", drawn),
        ("\nResult: draw", drawn),
        ("3. resigns", tigers),
        ("won by goats", goats),
        ("Tigers resign, goats win. 1-0", goats),
        ("[Result \"1/2-1/2\"]", drawn),
        ("[Result \"tiger\"]", tigers),
    ] {
        assert_eq!(read(&format!("1. c1 a1b1 2. a1 b1d1 {ending}")).unwrap().result, result);
    }
}

#[test]
fn a_game_that_runs_past_five_captures_is_the_long_game_and_says_so() {
    let (positions, played) = random_game(1, Rules::All, 400);
    let fifth = positions.iter().position(|it| it.taken() == 5).unwrap();
    let list = |plies| played[..plies].iter().map(|it| format!("{it} ")).collect::<String>();
    assert_eq!(read(&list(fifth)).unwrap().end().winner(), Some(Side::Tiger));
    assert_eq!(inferred(&(list(fifth) + "0-1")), []);
    assert_eq!(inferred(&(list(fifth) + "1-0")), [Inference::BoardDecides]);
    assert_eq!(read(&list(fifth + 1)).unwrap().end(), positions[fifth + 1]);
    assert_eq!(inferred(&list(fifth + 1)), [Inference::LongGame]);
    let (stated, _) = refusal(&format!("[Rules \"five\"]\n{}", list(fifth + 1)));
    let over = BadMove::Illegal(Illegal::GameOver);
    assert!(matches!(stated, ImportFault::Move { cause, .. } if cause == over), "{stated:?}");
}

#[test]
fn chosen_rules_hold_unless_the_text_states_its_own() {
    let chosen = AssumedRules { rules: Some(Rules::All), repeats: Repeats::Banned };
    let rules = |text| read_game(text, chosen).map(|(it, _)| (it.start.rules(), it.repeats));
    assert_eq!(rules("c1"), Ok((Rules::All, Repeats::Banned)));
    let stated = "[Rules \"Five\"] [Repeats \"allowed\"] c1";
    assert_eq!(rules(stated), Ok((Rules::Five, Repeats::Allowed)));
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
        [Position \"TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 - #g1\"]\n\n1. ... a1b1\n2. a1 b1d1\n";
    assert_eq!(write_moves(&record), list);
    assert_eq!(write_pgn(&record), None);
}

#[test]
fn the_other_rules_and_an_agreed_result_are_written_too() {
    let record = read("[Rules \"all\"] [Repeats \"banned\"] c1 a1b1 draw").unwrap();
    let tags = "[Rules \"all\"]\n[Repeats \"banned\"]\n";
    let list = format!("[Game \"Bagh Chal\"]\n{tags}[Result \"1/2-1/2\"]\n\n1. c1 a1b1\n");
    assert_eq!(write_moves(&record), list);
    assert_eq!(write_pgn(&record).unwrap(), format!("{tags} 1. G13 B1112# 1/2-1/2"));
}
