//! Games and links as chats, mails and other programs leave them.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{inferred, moves, read, refusal};
use crate::fixtures::position;
use crate::notation::import::{
    AssumedRules, BadPosition, ImportFault, Imported, Inference, read_record, read_text,
};
use crate::rules::{GameResult, Move, Repeats, Rules, Side};

const GAME: &str = "d3 a1b1 c3";
const LONG: &str = "https://example.org/play?player=G&skill=2&round=5&goatstaken=0\
    &boardarray=0120000010200020101000200&history=zcyszkuqzoeizwab&seed=12";
const SHORT: &str = "https://example.org/g/1ka5qvtvhpp1lhd52a3agi0i81djlue18qm0hv25ige";
const LINKED: &str = "c1 e5d4 a3 a5b4 e3 e1d2 c5 a1b1";

fn linked_moves(text: &str) -> String {
    let record = read_record(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    Vec::from_iter(record.moves.iter().map(Move::to_string)).join(" ")
}

#[test]
fn a_chat_or_a_mail_adds_nothing_to_a_game() {
    for text in [
        "[29/12, 10:15] Ram: 1. d3 a1b1\n[29/12, 10:16] Sita: 2. c3",
        "[29/12, 10:15] Ram: d3\n[29/12, 10:16] Sita: hm\n[29/12, 10:16] Sita: a1b1 c3",
        "29/12/2024, 10:15 - Ram: d3\n29/12/2024, 10:16 - +977 981-2345: a1b1\nc3",
        "\u{200e}[10:15\u{202f}PM, 12/29/2024] Ram B2: d3 a1b1 c3",
        "[२९/१२, १०:१५] राम: d3 a1b1 c3",
        "Ram, [29.12.2024 10:15]\nd3\n\nSita, [29.12.2024 10:16]\na1b1\nRam — Today at 10:17 AM\nc3",
        "[10:15] <Ram> d3\n[10:16] <Sita> a1b1 c3",
        "Ram: d3\nSita: a1b1\nRam: c3",
        "<Ram> 1. d3 a1b1\n<Ram> 2. c3",
        "d3 10:15\na1b1 10:16 pm\nc3",
        "1. d3 a1b1 2. c3\n\nSent from my iPhone",
        "1. d3 a1b1 2. c3 Sent from my Galaxy A5",
        "On Sun, 29 Dec 2024 at 10:15, Ram wrote:\n> 1. d3 a1b1\n> 2. c3\n\nThanks,\nRam\n-- \nsee you soon",
        "1. d3 a1b1\nराम्रो खेल\n2. c3",
        "1. d3 $1 a1b1 $2$14 2. c3 $146",
    ] {
        assert_eq!(moves(text).as_deref(), Ok(GAME), "{text}");
    }
    assert!(read("board taken side\n#DIV/0! 3 goat").is_err());
    assert_eq!(inferred("d3 a1b1\nWell played"), [Inference::Remarks]);
    for (text, winner) in [("बाघ जित्यो", Side::Tiger), ("बाख्राले जित्यो।", Side::Goat)]
    {
        assert_eq!(read(&format!("{GAME}\n{text}")).unwrap().result, Some(GameResult::Won(winner)));
    }
}

#[test]
fn a_move_in_a_remark_is_neither_played_nor_dropped() {
    for (remark, culprit) in
        [("Better: c3", "Better"), ("Ram 4-2", "Ram"), ("I played c3", "I"), ("oops", "oops")]
    {
        assert_eq!(refusal(&format!("d3 a1b1\n{remark}")).1, culprit);
    }
}

#[test]
fn a_link_is_found_inside_any_wrapping() {
    let encoded = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let safe =
        |link: &str| format!("https://safelinks.example/?url={}&data=05%7C01", encoded(link));
    for link in [LONG, SHORT] {
        let (mail, cut) = (link.replace('=', "=3D"), &link[..link.len() - 12]);
        let proofpoint = encoded(link).replace("%2F", "_").replace('%', "-");
        for text in [
            safe(link),
            safe(&safe(&format!("{link}#board"))),
            format!("{link}<{}>", safe(link)),
            format!("{}\r\n{}", &safe(link)[..76], &safe(link)[76..]),
            format!(
                "https://x.example/url?q={}&sa=D",
                link.replace('=', "%3D").replace('&', "%26")
            ),
            format!("https://x.example/v2/url?u={proofpoint}&d=DwMFaQ"),
            format!("https://x.example/v3/__{link}__;!!Ab1$"),
            format!("<a href=\"{}\">{cut}…</a>", link.replace('&', "&#38;")),
            format!("[{cut}...]({link})"),
            format!("<{link}|my game> ||{link}|| `{link}` *{link}* _{link}_"),
            format!("[url={link}]my game[/url]"),
            format!("{}=\r\n{}", &mail[..50], &mail[50..]),
            format!(r#"{{"text": "{}"}}"#, link.replace('/', "\\/").replace('&', "\\u0026")),
            format!("{}\u{200b}{}", &link[..40], &link[40..]),
        ] {
            assert_eq!(linked_moves(&text), LINKED, "{text}");
        }
    }
}

#[test]
fn the_game_of_a_link_goes_on_with_the_moves_after_it() {
    for link in [LONG, SHORT, &format!("{SHORT}?lang=ne"), &format!("{LONG}&fbclid=Iw")] {
        for more in [
            " a1 b1d1",
            "\n5. a1 b1d1\nSent from my iPhone",
            ", then a1, b1xd1",
            "\nAnd after that: a1 b1d1",
            "\n[29/12, 10:15] Ram: a1 {hm}\n[29/12, 10:16] Sita: b1d1",
            &format!("\n{LINKED} a1 b1d1"),
        ] {
            assert_eq!(
                linked_moves(&format!("{link}{more}")),
                format!("{LINKED} a1 b1d1"),
                "{more}"
            );
        }
        for talk in [" I think a1b1 was bad", &format!("\n{LINKED}")] {
            assert_eq!(linked_moves(&format!("{link}{talk}")), LINKED);
        }
        let place = read_record(&format!("Hi\n{link}\na1 b1e4")).unwrap_err().place.unwrap();
        assert_eq!((place.line, &*place.culprit), (3, "b1e4"));
    }
}

#[test]
fn a_position_may_be_stated_again_where_the_game_stands() {
    let (fen, later) = ("[FEN \"B1G1B/5/5/5/B3B B 1\"]", "1BG1B/5/5/5/B3B G 1");
    for (text, played) in [
        (format!("{fen}\n{fen}\n1... a1b1"), "a1b1"),
        (format!("{fen}\nOBX: TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mC1 #g1\n1... a1b1"), "a1b1"),
        (format!("1. c1 a1b1\nFEN: {later}\n2. c3"), "c1 a1b1 c3"),
    ] {
        assert_eq!(moves(&text).as_deref(), Ok(played), "{text}");
    }
    assert_eq!(refusal(&format!("{fen} a1b1 {fen} a1a2")).0, ImportFault::MoreThanOne);
}

#[test]
fn the_four_equal_numbers_of_an_array_are_the_tigers() {
    let array = "[[T G 0 0 T]\n [0 0 0 0 0]\n [0 0 0 0 0]\n [0 0 0 0 0]\n [T 0 0 0 T]]";
    let expected = Ok(Imported::Board("1200100000000000000010001".parse().unwrap(), None));
    for (tiger, goat) in [("-1", " 1"), ("1", "-1"), ("2", "1"), ("1", "2"), ("-1.", "1.")] {
        let printed = array.replace('T', tiger).replace('G', goat);
        let flat = printed.replace("]\n [", " ").replace(' ', ", ");
        for text in [format!("array({printed}, dtype=int8)"), printed, flat] {
            assert_eq!(read_text(&text, AssumedRules::default()), expected, "{text}");
        }
    }
    let four_each = array.replace('T', "-1").replace("G 0 0", "1 1 1").replacen("[0", "[1", 1);
    assert_eq!(refusal(&four_each).0, ImportFault::Position(BadPosition::WhichTigers));
}

#[test]
fn a_program_may_give_a_row_of_a_table_or_a_snapshot() {
    let board = "1200100000000000000010001";
    for text in [
        format!("{board}\t2\ttiger\tdraw\t-\ta1c1:draw:- a1a2:draw:-"),
        format!("\"{board}\",\"2\",\"T\""),
        format!("{board} T 2"),
        format!("{board},2.0,tiger"),
        format!("boardarray={board}&goatstaken=02&player=T"),
        format!(
            r#"{{"snapshot":{{"player":"G","goatstaken":2,"boardarray":"{board}","turn":"T"}},"reply":null,"moves":["a1c1","a1a2"]}}"#
        ),
        format!("{{'boardarray': '{board}', 'goatstaken': 2, 'turn': 'T'}}"),
    ] {
        assert_eq!(
            read_record(&text).map(|it| it.end()),
            Ok(position(board, 2, Side::Tiger)),
            "{text}"
        );
    }
    assert_eq!(read_record(&format!("{board};7;goat")).unwrap().start.rules(), Rules::All);
    assert_eq!(read_record(&format!("{LONG}&repeats=banned")).unwrap().repeats, Repeats::Banned);
    assert_eq!(linked_moves(&format!("{LONG}&move=c3")), format!("{LINKED} c3"));
    for (text, fault) in [
        (board.to_owned(), ImportFault::BoardAlone),
        (format!("boardarray={board}&turn=T"), ImportFault::Field("goatstaken")),
        (SHORT[..SHORT.len() - 2].to_owned(), ImportFault::LinkCut),
        (format!("{SHORT} {LONG}&move=c3"), ImportFault::TwoLinks),
    ] {
        assert_eq!(read_record(&text), Err(fault.into()), "{text}");
    }
}
