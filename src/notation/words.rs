//! Splits a list of moves into words, and says what each word is.

use crate::rules::{Point, Proposal, Side};

/// Words that people put between moves, and after the last.
const FILLERS: &[&str] = &[
    "x",
    "g",
    "t",
    "b",
    "to",
    "takes",
    "move",
    "moves",
    "round",
    "goat",
    "goats",
    "tiger",
    "tigers",
    "bagh",
    "win",
    "wins",
    "won",
    "draw",
    "resign",
    "resigns",
    "result",
    "बाख्रा",
    "बाघ",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// `c3`, `a1b1`, `A1xC1`, or whole moves run together.
    Points(Vec<Point>),
    /// `G33`, `Bx1113`.
    Pgn(Side, Proposal),
    /// A move number, or part of a result or a date. `None` is too large for a move number.
    Number(Option<u16>),
    Filler,
    /// A word of some language, even `game2`.
    Prose,
    /// Letters and digits that are no move, such as `a1b9`.
    Mistyped,
}

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    /// Where `text` begins in the list.
    pub(super) at: usize,
    pub(super) meaning: Meaning,
}

impl Word<'_> {
    pub(super) fn points(&self) -> usize {
        match &self.meaning {
            Meaning::Points(points) => points.len(),
            Meaning::Pgn(_, proposal) => 1 + usize::from(proposal.from.is_some()),
            _ => 0,
        }
    }

    /// A move or an attempt at one.
    pub(super) fn is_like_a_move(&self) -> bool {
        matches!(self.meaning, Meaning::Points(_) | Meaning::Pgn(..) | Meaning::Mistyped)
    }
}

/// Whatever is neither a letter nor a digit only separates.
pub(super) fn split(list: &str) -> Vec<Word<'_>> {
    // Devanagari's virama is no letter to Unicode, but it sits inside words.
    let in_word = |it: char| it.is_alphabetic() || it.is_ascii_digit() || it == '्';
    let words = list.split(|it| !in_word(it)).filter(|text| !text.is_empty());
    words.map(|text| Word { text, at: offset(list, text), meaning: meaning(text) }).collect()
}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn meaning(text: &str) -> Meaning {
    let text = text.to_ascii_lowercase();
    let is_digit = |it: char| it.is_ascii_digit();
    let unnumbered = text.trim_start_matches(is_digit);
    if unnumbered.is_empty() {
        Meaning::Number(text.parse().ok())
    } else if let Some(meaning) = pgn_move(unnumbered).or_else(|| points(unnumbered)) {
        meaning
    } else if FILLERS.contains(&text.as_str()) {
        Meaning::Filler
    } else if text.contains(is_digit) && text.split(is_digit).all(|letters| letters.len() < 4) {
        Meaning::Mistyped
    } else {
        Meaning::Prose
    }
}

fn pgn_move(text: &str) -> Option<Meaning> {
    let (side, digits) = match text.split_at_checked(1)? {
        ("g", digits) => (Side::Goat, digits),
        ("b", rest) => (Side::Tiger, rest.strip_prefix('x').unwrap_or(rest)),
        _ => return None,
    };
    let point = |row: u8, column: u8| Point::at(column.checked_sub(b'1')?, row.checked_sub(b'1')?);
    let (from, to) = match *digits.as_bytes() {
        [row, column] if side == Side::Goat => (None, point(row, column)?),
        [a, b, row, column] => (Some(point(a, b)?), point(row, column)?),
        _ => return None,
    };
    Some(Meaning::Pgn(side, Proposal { from, to }))
}

/// Allows a letter in front for the piece, or OBX's `m`.
fn points(text: &str) -> Option<Meaning> {
    let text = text.strip_prefix(['g', 't', 'm']).unwrap_or(text);
    let characters: Vec<_> = text.chars().filter(|it| *it != 'x').collect();
    let (pairs @ [_, ..], []) = characters.as_chunks::<2>() else { return None };
    let points = pairs.iter().map(|&[column, row]| Point::from_chars(column, row));
    points.collect::<Option<_>>().map(Meaning::Points)
}
