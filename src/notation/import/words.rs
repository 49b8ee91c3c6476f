//! Splits a list of moves into words, and says what each word is.

use crate::notation::{Keyword, ascii_digit};
use crate::rules::{GameResult, Point, Proposal, Side};

/// Words that people put between moves. A number after one of the first three counts moves.
const FILLERS: &[&str] =
    &["move", "round", "चाल", "moves", "x", "to", "takes", "result", "for", "by", "then"];

const SCORES: &[(&str, GameResult)] = &[
    ("1-0", GameResult::Won(Side::Goat)),
    ("0-1", GameResult::Won(Side::Tiger)),
    ("1/2-1/2", GameResult::Drawn),
    ("½-½", GameResult::Drawn),
    ("0.5-0.5", GameResult::Drawn),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    /// `c3`, `a1b1`, `A1xC1`, or whole moves run together.
    Points(Vec<Point>),
    /// `G33`, `Bx1113`.
    Pgn(Side, Proposal),
    /// `3.`, `3)` or `round 3`.
    MoveNumber(u16),
    /// A move number with no mark, or a numbered point.
    Number(u16),
    Side(Side),
    Result(GameResult),
    Wins,
    Resigns,
    Filler,
    /// A word of some language, even `game2`, or a date.
    Prose,
    /// Nearly a move, such as `a1b9` or `cl`.
    Mistyped,
}

#[derive(Clone, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) meaning: Meaning,
    /// The outermost parenthesis around the word: the list from its `(` to its `)`, or to the end.
    pub(super) parenthesis: Option<&'a str>,
}

/// How a program numbers the points, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointNumbering {
    FromZero,
    FromOne,
}

impl PointNumbering {
    pub(super) fn point(self, number: u16) -> Option<Point> {
        Point::from_index(number.checked_sub((self == Self::FromOne).into())?.into())
    }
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

    pub(super) fn is_prose(&self) -> bool {
        self.meaning == Meaning::Prose
    }

    pub(super) fn number(&self) -> Option<u16> {
        let (Meaning::MoveNumber(number) | Meaning::Number(number)) = self.meaning else {
            return None;
        };
        Some(number)
    }

    /// Says who moves or how, and could be left out.
    pub(super) fn is_label(&self) -> bool {
        matches!(self.meaning, Meaning::Filler | Meaning::Side(_))
    }
}

/// Whether as many points stand together as in the shortest round, such as `c1 a1b1`.
pub(super) fn holds_a_round(words: &[Word]) -> bool {
    most_points_together(words) >= 3
}

pub(super) fn most_points_together(words: &[Word]) -> usize {
    let runs = words.split(Word::is_prose);
    runs.map(|run| run.iter().map(Word::points).sum()).max().unwrap_or(0)
}

/// Where `part`, a slice of `whole`, begins in it.
pub(super) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

/// The slice of `whole` from the start of `first` to the end of `last`.
pub(super) fn span<'a>(whole: &'a str, first: &str, last: &str) -> &'a str {
    &whole[offset(whole, first)..offset(whole, last) + last.len()]
}

/// `whole` with a space for each character of `parts`, which are slices of it in order.
pub(super) fn blanked<'a>(whole: &'a str, parts: impl IntoIterator<Item = &'a str>) -> String {
    let (mut kept, mut done) = (String::with_capacity(whole.len()), 0);
    for part in parts {
        kept += &whole[done..offset(whole, part)];
        kept.extend(part.chars().map(|it| if it == '\n' { it } else { ' ' }));
        done = offset(whole, part) + part.len();
    }
    kept + &whole[done..]
}

/// With ASCII digits and one kind of line end.
pub(super) fn plain(text: &str) -> String {
    let is_line_end = |it| matches!(it, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}');
    text.chars().map(|it| if is_line_end(it) { '\n' } else { ascii_digit(it) }).collect()
}

fn is_in_word(character: char) -> bool {
    // Devanagari's virama is no letter to Unicode, but it sits inside words.
    character.is_alphanumeric() || character == '्'
}

/// Whatever is neither a letter nor a digit only separates.
pub(super) fn split(list: &str) -> Vec<Word<'_>> {
    let (mut words, mut at, mut parenthesis) = (Vec::<Word>::new(), 0, &list[..0]);
    while let Some(skipped) = list[at..].find(|it| is_in_word(it) || it == '(') {
        let (before, rest) = list.split_at(at + skipped);
        let is_enclosed = before.len() < offset(list, parenthesis) + parenthesis.len();
        if rest.starts_with('(') {
            parenthesis = if is_enclosed { parenthesis } else { to_closing(rest) };
            at = before.len() + 1;
            continue;
        }
        // PGN's numeric annotation, as in `a1b1 $2`.
        if before.ends_with('$') && !leading_digits(rest).is_empty() {
            at = before.len() + leading_digits(rest).len();
            continue;
        }
        let (text, mut meaning) = first_word(rest);
        if let Meaning::Number(number) = meaning {
            let after = &rest[text.len()..];
            let is_marked = after.starts_with(['.', ':']) || after.starts_with(')') && !is_enclosed;
            let counts = |word: &Word| FILLERS[..3].contains(&&*word.text.to_ascii_lowercase());
            let is_named = words.last().is_some_and(counts) && before[at..].trim().is_empty();
            let ends_a_move = at > 0 && ["-", "x", "->"].contains(&&before[at..]);
            if (is_marked || is_named) && !ends_a_move {
                meaning = Meaning::MoveNumber(number);
            }
        }
        words.push(Word { text, meaning, parenthesis: is_enclosed.then_some(parenthesis) });
        at = before.len() + text.len();
    }
    words
}

/// From the `(` that `text` begins with to its own `)`, or else to the end.
fn to_closing(text: &str) -> &str {
    let mut depth = 0;
    let closing = text.find(|it| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth == 0
    });
    closing.map_or(text, |at| &text[..=at])
}

fn leading_digits(text: &str) -> &str {
    &text[..text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len())]
}

fn first_word(text: &str) -> (&str, Meaning) {
    if let Some((score, result)) = score(text) {
        return (score, Meaning::Result(result));
    }
    if let Some(date) = date(text) {
        return (date, Meaning::Prose);
    }
    let digits = leading_digits(text);
    // The `x` of `4x2` is a word by itself.
    if text.starts_with(['x', 'X']) && !leading_digits(&text[1..]).is_empty() {
        return (&text[..1], Meaning::Filler);
    }
    let word = &text[..text.find(|it| !is_in_word(it)).unwrap_or(text.len())];
    let (lower, rest) = (word.to_ascii_lowercase(), word[digits.len()..].to_ascii_lowercase());
    let is_capture = rest.strip_prefix('x').is_some_and(|to| to.parse::<u8>().is_ok());
    match digits.parse() {
        Ok(number) if rest.is_empty() || is_capture || a_move(&rest).is_some() => {
            (digits, Meaning::Number(number))
        }
        _ => (word, a_move(&lower).unwrap_or_else(|| other_word(&lower))),
    }
}

fn score(text: &str) -> Option<(&str, GameResult)> {
    SCORES.iter().find_map(|&(score, result)| {
        let (goats, tigers) = score.split_once('-')?;
        let rest = text.strip_prefix(goats)?.strip_prefix(['-', '–', '—', '−'])?;
        let rest = rest.strip_prefix(tigers).filter(|rest| !rest.starts_with(is_in_word))?;
        Some((&text[..offset(text, rest)], result))
    })
}

/// Three numbers with the same mark between them, or a time of day.
fn date(text: &str) -> Option<&str> {
    fn after_number(text: &str) -> Option<&str> {
        Some(&text[leading_digits(text).len()..]).filter(|rest| rest.len() < text.len())
    }
    let rest = after_number(text)?;
    let mark = rest.chars().next().filter(|it| "/-.:".contains(*it))?;
    let rest = after_number(&rest[1..])?;
    let rest = match rest.strip_prefix(mark).and_then(after_number) {
        Some(rest) => rest,
        None if mark == ':' => rest,
        None => return None,
    };
    Some(&text[..offset(text, rest)])
}

fn a_move(word: &str) -> Option<Meaning> {
    pgn_move(word).or_else(|| points(word))
}

fn other_word(word: &str) -> Meaning {
    let is_digit = |it: char| it.is_ascii_digit();
    match word {
        "b" | "bagh" | "बाघ" | "बाघले" => Meaning::Side(Side::Tiger),
        "बाख्रा" | "बाख्राले" | "बाख्रो" => {
            Meaning::Side(Side::Goat)
        }
        "win" | "wins" | "won" | "जित्यो" | "जिते" | "जित" => {
            Meaning::Wins
        }
        "resign" | "resigns" | "resigned" => Meaning::Resigns,
        "drawn" | "बराबरी" => Meaning::Result(GameResult::Drawn),
        _ if let Some(side) = Side::from_word(word) => Meaning::Side(side),
        _ if let Some(result) = GameResult::from_word(word) => Meaning::Result(result),
        _ if FILLERS.contains(&word) => Meaning::Filler,
        _ if word.contains(is_digit) && word.split(is_digit).all(|letters| letters.len() < 4) => {
            Meaning::Mistyped
        }
        // In many fonts the letter and the digit look the same.
        _ if a_move(&word.replace('l', "1")).is_some() => Meaning::Mistyped,
        _ => Meaning::Prose,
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
