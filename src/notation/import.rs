//! Recognises pasted text: an optional title, then a position, moves, or a position and moves.

use super::error::quoted;
use super::replay::replay;
use super::words::{self, Meaning, Word};
use super::{ImportError, Record, ascii_digit, diagram, tags};
use crate::rules::{Position, Rules};

/// The points of the shortest whole round, such as `c1 a1b1`.
const ROUND_POINTS: usize = 3;

/// `rules` holds unless the text states its own, or goes on past five captures.
pub(crate) fn read_text(text: &str, rules: Rules) -> Result<Record, ImportError> {
    let (text, stated) = tags::strip(&text.chars().map(ascii_digit).collect::<String>())?;
    match (stated, read_under(&text, stated.unwrap_or(rules))) {
        // A mistake that is still one in the long game is best told as that game sees it.
        (None, Err(_)) if rules == Rules::Five => read_under(&text, Rules::All),
        (_, outcome) => outcome,
    }
}

fn read_under(text: &str, rules: Rules) -> Result<Record, ImportError> {
    match diagram::find(text) {
        Some(at) => read_from_position(&text[..at], &text[at..], rules),
        None => read_from_start(below_title(text), rules),
    }
}

fn read_from_position(above: &str, text: &str, rules: Rules) -> Result<Record, ImportError> {
    let second =
        |text: &str| ImportError::MoreThanOne { text: quoted(lines(text).next().unwrap_or(text)) };
    if holds_a_round(&words::split(above)) {
        return Err(second(text));
    }
    let (record, list) = diagram::read(text, rules)?;
    match diagram::find(list) {
        Some(at) => Err(second(&list[at..])),
        None => replay(record, list),
    }
}

fn read_from_start(list: &str, rules: Rules) -> Result<Record, ImportError> {
    if let Some(round @ 2..) = first_move_number(&words::split(list)) {
        return Err(ImportError::BeginningMissing { round });
    }
    let record = replay(Record::after_goat_moves(Position::start(rules), 0), list)?;
    if record.moves.is_empty() { Err(ImportError::NothingFound) } else { Ok(record) }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r'])
}

/// A title may hold digits and words like `B2`. But a line that could be moves with a mistake
/// in them is never one: to skip it would import half a game.
fn below_title(text: &str) -> &str {
    let lines: Vec<_> = lines(text).map(without_label).map(|it| (it, words::split(it))).collect();
    let is_move_one = |words: &[Word]| first_move_number(words) == Some(1);
    let is_plain = |words: &[Word]| words.iter().all(|word| word.meaning != Meaning::Prose);
    let move_one = lines.iter().position(|(_, words)| is_move_one(words) && is_plain(words));
    let first = lines.iter().enumerate().find(|&(index, (_, words))| match move_one {
        Some(move_one) => index == move_one || (is_plain(words) && holds_a_round(words)),
        None if is_plain(words) => words.iter().any(Word::is_like_a_move),
        None => is_move_one(words) || holds_a_round(words),
    });
    first.map_or("", |(_, (line, _))| &text[words::offset(text, line)..])
}

/// Drops the `Our game:` of `Our game: c1 a1b1`.
fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once(':') else { return line };
    let label = words::split(label);
    let is_label = label.iter().any(|word| word.meaning == Meaning::Prose)
        && label.iter().all(|word| word.points() == 0);
    if is_label && holds_a_round(&words::split(rest)) { rest } else { line }
}

/// The number that stands before the first move, if nothing else does.
fn first_move_number(words: &[Word]) -> Option<u16> {
    let mut words = words.iter().filter(|word| word.meaning != Meaning::Filler);
    let Meaning::Number(number) = words.next()?.meaning else { return None };
    number.filter(|_| words.next().is_some_and(Word::is_like_a_move))
}

fn holds_a_round(words: &[Word]) -> bool {
    let mut runs = words.split(|word| word.meaning == Meaning::Prose);
    runs.any(|run| run.iter().map(Word::points).sum::<usize>() >= ROUND_POINTS)
}
