//! Seeded fuzzing. Nothing may panic, and whatever is accepted must be a legal game.

use data_encoding::BASE32_DNSSEC;
use fastrand::Rng;

use crate::fixtures::random_game;
use crate::game::Game;
use crate::notation::import::read_record;
use crate::notation::link::read_code;
use crate::notation::{Record, write_fen, write_moves, write_obx};
use crate::rules::{Round, Rules};

/// Bits of every form that Import reads.
const SCRAPS: &str = "[ ] ( ) { } \" ; : / & = ? % # $2 - . , \n \r \t é १ 🐐 \u{200b} 1. 0-1 c3 a1b1 G13 \
    10:15 pm Ram: > -1 0 T /g/ %26 %2Fg%2F -3A__ =3D &amp; boardarray= goatstaken=0 turn=G move= \
    1000100000000000000010001 B3B/5/5/5/B3B [FEN बाघ won";

fn some_record(random: &mut Rng) -> Record {
    let rules = random.choice([Rules::Five, Rules::All]).unwrap();
    let (positions, moves) = random_game(random.u64(..), rules, random.usize(1..60));
    Record { moves, ..Record::new(positions[0], Round::earliest(positions[0])) }
}

fn assert_legal(record: &Record, source: &str) {
    for (position, played) in record.positions().iter().zip(&record.moves) {
        assert!(position.moves().contains(played), "{source}");
    }
}

/// The checksums are made to fit, or next to no damage would get past them.
#[test]
fn any_bytes_in_a_code_are_refused_or_a_legal_game() {
    let (mut random, mut whole, mut refused) = (Rng::with_seed(1999), 0, 0);
    let seal = |before: &[u8], bytes: &[u8]| {
        let check = crc32fast::hash(&[before, bytes].concat()).to_le_bytes();
        BASE32_DNSSEC.encode(&[bytes, &check].concat())
    };
    let unsealed = |text: &str| {
        let bytes = BASE32_DNSSEC.decode(text.as_bytes()).unwrap();
        bytes[..bytes.len() - 4].to_vec()
    };
    for _ in 0..10_000 {
        let code = Game::from(some_record(&mut random)).code();
        let mut parts = [unsealed(&code[1..30]), unsealed(&code[30..])];
        for _ in 0..random.usize(1..4) {
            let part = &mut parts[random.usize(..2)];
            if let Some(at) = random.choice(0..part.len()) {
                part[at] ^= random.u8(1..);
            }
        }
        let [head, mut moves] = parts;
        if random.u8(..4) == 0 {
            moves.resize_with(random.usize(..400), || random.u8(..));
        }
        let code = format!("1{}{}", seal(&[], &head), seal(&head, &moves));
        refused += usize::from(read_code(&code).is_err());
        if let Ok((game, false)) = Game::from_code(&code) {
            assert_legal(&game.record(), &code);
            assert_eq!(Game::from_code(&game.code()), Ok((game, false)), "{code}");
            whole += 1;
        }
    }
    assert!(whole > 250 && refused > 250, "{whole} and {refused}");
}

#[test]
fn any_splice_of_texts_is_refused_or_a_legal_game() {
    let (mut random, mut accepted) = (Rng::with_seed(1999), 0);
    let scraps = Vec::from_iter(SCRAPS.split(' ').chain([" "; 4]));
    for _ in 0..4000 {
        let record = some_record(&mut random);
        let (end, code) = (record.end(), Game::from(record.clone()).code());
        let query = format!("boardarray={}&goatstaken={}&turn=G", end.board(), end.taken());
        let forms = [
            write_moves(&record),
            write_fen(&record),
            write_obx(&record),
            format!("https://example.org/g/{code}"),
            format!("https://example.org/?url={}", query.replace('=', "%3D").replace('&', "%26")),
            format!("{{\"{}\"}}", query.replace('=', "\":\"").replace('&', "\",\"")),
            format!("[29/12, 10:15] Ram: {}\t{}\tgoat", end.board(), end.taken()),
            String::from_iter(end.board().to_string().chars().map(|it| format!("{it} "))),
        ];
        let mut text = String::new();
        for _ in 0..random.usize(1..3) {
            text.extend([random.choice(&forms).unwrap(), "\n"]);
        }
        for _ in 0..random.usize(..6) {
            let from = text.floor_char_boundary(random.usize(..=text.len()));
            let to = text.floor_char_boundary(from + random.usize(..3));
            text.replace_range(from..to, random.choice(&scraps).unwrap());
        }
        if let Ok(record) = read_record(&text) {
            assert_legal(&record, &text);
            accepted += 1;
        }
    }
    assert!((400..3600).contains(&accepted), "{accepted}");
}
