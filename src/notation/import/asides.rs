//! What stands beside the main line: `; comments` and `(variations)`. Both marks are also mere
//! punctuation in some lists, and to skip a move of the game would misread it.

use super::error::{ImportFault, Stop};
use super::notes::SetAside;
use super::words::{self, Word, holds_a_round};

/// A longer word is no move gone wrong.
const LONGEST_MOVE: usize = "a1-b1".len();

/// A `;` separates where moves follow it, and otherwise comments out the rest of its line.
pub(super) fn without_comments(text: &str, aside: &mut SetAside) -> String {
    let in_doubt = text.lines().filter(|line| sure_comment(line).is_none());
    let mut cells = in_doubt.flat_map(|line| line.split(';').skip(1));
    let separates = cells.any(holds_moves);
    let is_comment = |cell: &&str| {
        let words = words::split(cell);
        // Among separated moves, a lone word may be a move gone wrong.
        let is_remark = words.iter().filter(|word| word.is_prose()).count() > 1;
        !separates || (is_remark && !words[0].is_like_a_move())
    };
    let comment = |line| {
        sure_comment(line).or_else(|| {
            let cells = Vec::from_iter(line.split(';').skip(1));
            let last_moves = cells.iter().rposition(|cell| holds_moves(cell));
            let cell =
                cells[last_moves.map_or(0, |it| it + 1)..].iter().copied().find(is_comment)?;
            Some(&line[words::offset(line, cell)..])
        })
    };
    let comments = Vec::from_iter(text.lines().filter_map(comment));
    aside.add(text, &[], &comments);
    words::blanked(text, comments)
}

/// Whether it is moves alone, moves with one that may be mistyped, or a numbered round.
fn holds_moves(cell: &str) -> bool {
    let words = words::split(cell);
    match Vec::from_iter(words.iter().filter(|word| word.is_prose()))[..] {
        [] => words.iter().any(|word| word.is_like_a_move() || word.number().is_some()),
        [odd] if odd.text.len() <= LONGEST_MOVE => words.iter().any(|word| word.points() > 0),
        _ => words[0].number().is_some() && holds_a_round(&words),
    }
}

/// Even moves are a comment after a lone `;` that opens a line, or follows a numbered round.
fn sure_comment(line: &str) -> Option<&str> {
    let (before, comment) = line.split_once(';').filter(|(_, rest)| !rest.contains(';'))?;
    let is_numbered = |words: &[Word]| words.first().is_some_and(|it| it.number().is_some());
    let (words, remark) = (words::split(before), words::split(comment));
    let after_a_round = before.ends_with(char::is_whitespace)
        && is_numbered(&words)
        && holds_a_round(&words)
        && !is_numbered(&remark);
    (before.trim().is_empty() || after_a_round).then_some(comment)
}

/// The words outside parentheses, unless the first move itself stands in one.
pub(super) fn main_line(mut words: Vec<Word>) -> Result<Vec<Word>, Stop> {
    let Some(first) = words.iter().position(Word::is_like_a_move) else { return Ok(words) };
    if words[first].parenthesis.is_some() {
        return Ok(words);
    }
    let is_open = |text: &&str| text.matches('(').count() > text.matches(')').count();
    if let Some(open) = words.last().and_then(|word| word.parenthesis).filter(is_open) {
        return Err(Stop(ImportFault::Unclosed, &open[..1]));
    }
    let later = words.split_off(first);
    words.extend(later.into_iter().filter(|word| word.parenthesis.is_none()));
    Ok(words)
}

/// Among numbered points `(4, 2)` is a move. Only `4-2(3)` and remarks in words are asides.
pub(super) fn numbered_main_line<'a>(list: &'a str, words: &[Word<'a>]) -> Vec<Word<'a>> {
    let is_aside = |group: &[Word]| {
        group[0].parenthesis.is_some_and(|text| {
            let is_attached = list[..words::offset(list, text)].ends_with(char::is_alphanumeric);
            let is_remark = group.iter().any(Word::is_prose);
            text.ends_with(')') && (is_attached || is_remark)
        })
    };
    let place = |word: &Word| word.parenthesis.map(str::as_ptr);
    let groups = words.chunk_by(|a, b| place(a) == place(b));
    groups.filter(|group| !is_aside(group)).flatten().cloned().collect()
}
