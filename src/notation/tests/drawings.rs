use super::{moves, refusal};
use crate::notation::import::{AssumedRules, BadPosition, ImportFault, Imported, read_text};
use crate::rules::Side;

const BOARD: &str = "1020100000020000000010001";
const PLAIN: &str = "T . G . T\n. . . . .\n. G . . .\n. . . . .\nT . . . T";

const JOINED: &str = r"   a   b   c   d   e
1  T---+---G---+---T
   | \ | / | \ | / |
2  +---+---+---+---+
   | / | \ | / | \ |
3  +---G---+---+---+
   | \ | / | \ | / |
4  +---+---+---+---+
   | / | \ | / | \ |
5  T---+---+---+---T
Goats taken: 0/5";

/// Our own board, as lynx shows it.
const OURS: &str = "Your turn: drop a goat

     a      b      c      d      e
   1 (a1) T (b1) . (c1) G (d1) . (e1) T
   2 (a2) . (b2) . (c2) . (d2) . (e2) .
   3 (a3) . (b3) G (c3) . (d3) . (e3) .
   4 (a4) . (b4) . (c4) . (d4) . (e4) .
   5 (*) T (b5) . (c5) . (d5) . ( ) T
     * 18 goats in hand
     * 0/5 goats taken";

const TABLE: &str = "+---+---+---+---+---+
| T |   | G |   | T |
+---+---+---+---+---+
|   |   |   |   |   |
|   | G |   |   |   |
|   |   |   |   |   |
| T |   |   |   | T |
+---+---+---+---+---+";

#[test]
fn a_board_alone_is_read_however_it_is_drawn() {
    let expected = Ok(Imported::Board(BOARD.parse().unwrap(), None));
    for text in [
        PLAIN,
        JOINED,
        OURS,
        TABLE,
        &PLAIN.replace('\n', "\r\n\r\n").to_lowercase(),
        &PLAIN.replace(' ', ""),
        &PLAIN.replace('.', "-"),
        &PLAIN.replace(' ', " - "),
        &PLAIN.replace('T', "🐅").replace('G', "🐐"),
        &PLAIN.replace('.', "").replace(' ', "\t"),
        &PLAIN.replace(' ', ";"),
        "  A B C D E\n1 T X G X T\n2 X X X X X\n3 X G X X X\n4 X X X X X\n5 T X X X T",
        "5 B 0 0 0 B 5\n4 0 0 0 0 0 4\n3 0 G 0 0 0 3\n2 0 0 0 0 0 2\n1 B 0 G 0 B 1",
        "[[1, 0, 2, 0, 1],\n[0, 0, 0, 0, 0],\n[0, 2, 0, 0, 0],\n[0, 0, 0, 0, 0],\n[1, 0, 0, 0, 1]]",
        BOARD,
        &format!("My board: \"{BOARD}\""),
        "B1G1B/5/1G3/5/B3B",
        "TXGXT/XXXXX/XGXXX/XXXXX/TXXXT\n",
    ] {
        assert_eq!(read_text(text, AssumedRules::default()), expected, "{text}");
    }
    let with_turn = read_text("B1G1B/5/1G3/5/B3B B", AssumedRules::default());
    assert_eq!(with_turn, Ok(Imported::Board(BOARD.parse().unwrap(), Some(Side::Tiger))));
}

#[test]
fn a_drawing_beside_a_game_must_show_that_game() {
    assert_eq!(moves(&format!("c1 a1a2 b3 a2a1\n\n{PLAIN}")).as_deref(), Ok("c1 a1a2 b3 a2a1"));
    assert_eq!(moves(&format!("{PLAIN}\nB1G1B/5/1G3/5/B3B G 2")).as_deref(), Ok(""));
    for text in [format!("c1 a1b1\n{PLAIN}"), format!("{}\nand\n{PLAIN}", PLAIN.replace('G', "."))]
    {
        assert_eq!(refusal(&text), (ImportFault::MoreThanOne, "T . G . T".into()), "{text}");
    }
}

#[test]
fn a_drawing_of_the_wrong_shape_says_where() {
    for (text, fault, culprit) in [
        (
            &PLAIN.replace(". G . . .", ". G . ."),
            BadPosition::RowLength { row: 3, points: 4 },
            ". G . .",
        ),
        (&PLAIN.replacen(". . . . .\n", "", 1), BadPosition::RowCount { rows: 4 }, "T . G . T"),
        (&BOARD[1..].to_owned(), BadPosition::PointCount { points: 24 }, &BOARD[1..]),
    ] {
        assert_eq!(refusal(text), (ImportFault::Position(fault), culprit.into()), "{text}");
    }
}
