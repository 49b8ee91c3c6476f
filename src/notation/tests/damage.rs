//! One token of a real game's text is damaged. The text must import as a legal reading of all
//! that is written, or be refused with a finger on that token.

use fastrand::Rng;

use super::read;
use crate::fixtures::random_game;
use crate::notation::import::ImportError;
use crate::rules::{Move, Point, Position, Proposal, Rules};

#[derive(Clone, Copy, Debug)]
enum Style {
    Plain,
    Dashed,
    Pgn,
}

impl Style {
    fn write(self, played: Move, ply: usize) -> String {
        let points = played.from().into_iter().chain([played.to()]);
        let digits = |point: Point| format!("{}{}", point.row() + 1, point.column() + 1);
        match self {
            Self::Plain => played.to_string(),
            Self::Dashed => Vec::from_iter(points.map(Point::name)).join("-"),
            Self::Pgn => ["G", "B"][ply % 2].to_owned() + &String::from_iter(points.map(digits)),
        }
    }

    /// What `token` says, by the plainest reading and without the importer.
    fn read(self, token: &str, position: Position, ply: usize) -> Option<Move> {
        let bare = |text: &str| text.to_ascii_lowercase().replace(['-', 'x'], "");
        let is_written = |mv: &Move| bare(&self.write(*mv, ply)) == bare(token);
        let typed = token
            .trim_start_matches('G')
            .parse::<Proposal>()
            .ok()
            .and_then(|it| position.check(it).ok());
        position.moves().into_iter().find(is_written).or(typed)
    }
}

/// A slip of one character, or another word altogether.
fn damaged(token: &str, random: &mut Rng) -> String {
    const SLIPS: &[u8] = b"abcdefloqz0123456789";
    let (mut text, at) = (token.to_owned(), random.usize(..token.len()));
    let slip = char::from(SLIPS[random.usize(..SLIPS.len())]).to_string();
    match random.u8(..7) {
        0 | 1 => text.replace_range(at..=at, &slip),
        2 => text.insert_str(at + 1, &slip),
        3 => text.replace_range(at..=at, ""),
        4 => text.truncate(at.max(1)),
        _ => text = random.choice(["oops", "b", "7", "11", "1214", "c", "é", "z9"]).unwrap().into(),
    }
    text
}

#[test]
fn a_damaged_move_is_read_as_written_or_pointed_at() {
    let (mut random, mut imported, mut pointed_at) = (Rng::with_seed(1999), 0, 0);
    for seed in 0..4000 {
        let (positions, played) = random_game(seed, Rules::All, random.usize(4..60));
        let style = random.choice([Style::Plain, Style::Dashed, Style::Pgn]).unwrap();
        let (is_numbered, per_line) = (random.bool(), random.choice([1, 2, 200]).unwrap());
        let anywhere = random.usize(..played.len());
        let ply = random.choice([0, 1, played.len() - 1, anywhere]).unwrap();
        let token = damaged(&style.write(played[ply], ply), &mut random);

        let (mut text, mut place) = (String::new(), 0..0);
        for (at, &mv) in played.iter().enumerate() {
            if is_numbered && at % 2 == 0 {
                text += &format!("{}. ", at / 2 + 1);
            }
            if at == ply {
                place = text.len()..text.len() + token.len();
            }
            text += &if at == ply { token.clone() } else { style.write(mv, at) };
            text.push(if (at + 1) % per_line == 0 { '\n' } else { ' ' });
        }

        let written = style.read(&token, positions[ply], ply);
        match read(&text) {
            Ok(record) => {
                let expected = played[..ply].iter().chain(&written).chain(&played[ply + 1..]);
                let expected = Vec::from_iter(expected.map(|it| it.proposal()));
                let found = Vec::from_iter(record.moves.iter().map(|it| it.proposal()));
                assert!(written.is_some() && found == expected, "{token} in\n{text}");
                imported += 1;
            }
            Err(error) => {
                let blamed = blamed(&text, &error);
                let is_on_token = blamed.start < place.end && place.start < blamed.end;
                // What is legal as it stands shows only when a later move fails: another move,
                // half a move that the next point completes, or a `1` at the very start.
                let next = played.get(ply + 1).map(|it| it.from().unwrap_or(it.to()).name());
                let joined = token.clone() + next.unwrap_or_default();
                let is_legal = written.is_some()
                    || style.read(&joined, positions[ply], ply).is_some()
                    || (place.start == 0 && matches!(token.parse(), Ok(0 | 1_u8)));
                let is_later = is_legal && blamed.start >= place.end;
                assert!(is_on_token || is_later, "{token} in\n{text}\n{error:?}");
                pointed_at += usize::from(is_on_token);
            }
        }
    }
    assert!(imported > 50 && pointed_at > 3000, "{imported} and {pointed_at}");
}

/// Where in `text` the error's culprit is.
fn blamed(text: &str, error: &ImportError) -> std::ops::Range<usize> {
    let place = error.place.as_ref().unwrap_or_else(|| panic!("no place in\n{text}"));
    let above: usize = text.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let excerpt = [&*place.before, &place.culprit, &place.after].concat();
    let begins = above + text[above..].find(&excerpt).unwrap() + place.before.len();
    begins..begins + place.culprit.len()
}

#[test]
fn a_damaged_move_number_is_pointed_at() {
    let played = random_game(3, Rules::Five, 24).1;
    for round in 1..=played.len() / 2 {
        for wrong in (2..30).filter(|&it| it != round) {
            let line = |(pair, number): (&[Move], usize)| {
                format!(
                    "{}. {} {}\n",
                    if number == round { wrong } else { number },
                    pair[0],
                    pair[1]
                )
            };
            let text = String::from_iter(played.chunks_exact(2).zip(1..).map(line));
            let place = read(&text).unwrap_err().place.unwrap();
            assert_eq!((place.line, place.culprit), (round, wrong.to_string()), "{text}");
        }
    }
}
