//! Finds where the moves begin. A title may hold digits and words like `B2`, but a line that
//! could be moves with a mistake in them is never one: to skip it would import another game.

use super::asides;
use super::words::{self, Meaning, Word, holds_a_round, most_points_together};
use crate::rules::Point;

/// The text from its first line of moves on.
pub(super) fn skip(text: &str) -> Option<&str> {
    let lines = text.lines().map(without_label).map(|line| {
        (line, asides::main_line(words::split(line)).unwrap_or_else(|_| words::split(line)))
    });
    let lines = Vec::from_iter(lines.filter(|(_, words)| !words.is_empty()));
    let is_plain = |words: &[Word]| !words.iter().any(Word::is_prose);
    // Above a clean move 1, nothing but a clean round can be a move.
    let move_one = lines.iter().position(|(_, words)| {
        let is_marked = words.iter().any(|it| matches!(it.meaning, Meaning::MoveNumber(_)));
        let is_clear = is_plain(words) && (is_marked || holds_a_round(words));
        is_clear && matches!(move_number(words), Some(0 | 1))
    });
    let mut first = lines.iter().enumerate().position(|(index, (_, words))| match move_one {
        Some(move_one) => index == move_one || (is_plain(words) && holds_a_round(words)),
        None => looks_like_moves(words),
    })?;
    if first > 0 && is_lost_beginning(&lines[first - 1].1, &lines[first].1) {
        first -= 1;
    }
    Some(&text[words::offset(text, lines[first].0)..])
}

fn looks_like_moves(words: &[Word]) -> bool {
    let moves = words.iter().filter(|word| word.is_like_a_move()).count();
    let prose = words.iter().filter(|word| word.is_prose()).count();
    let opens_with_a_point =
        words.iter().find(|it| !it.is_label()).is_some_and(|it| it.points() > 0);
    (prose == 0 && moves > 0)
        || (opens_with_a_point && moves >= prose)
        || most_points_together(words) >= 2
        || move_number(words) == Some(1)
        || numbered_points(words) > prose
}

/// Points as programs number them, and as the PGN does.
fn numbered_points(words: &[Word]) -> usize {
    let points = |word: &Word| match word.meaning {
        Meaning::Number(number) if usize::from(number) <= Point::COUNT => 1,
        Meaning::Number(_) if word.text.bytes().all(|it| (b'1'..=b'5').contains(&it)) => 1,
        _ => 0,
    };
    let points: usize = words.iter().map(points).sum();
    // `0-1` is a move too, but never the first thing on a game's first line.
    let scores = words.iter().filter(|word| matches!(word.text, "0-1" | "1-0")).count();
    if points > 0 { points + 2 * scores } else { 0 }
}

/// Whether the moves begin in the middle, and the line above must be their damaged beginning.
fn is_lost_beginning(above: &[Word], first: &[Word]) -> bool {
    let is_tigers_move = first.iter().map(Word::points).sum::<usize>() == 2;
    match move_number(first) {
        Some(number) => number == 2 && (above[0].number() == Some(1) || above.len() <= 3),
        None => is_tigers_move && above.len() <= 2,
    }
}

/// Drops the `Our game:` of `Our game: c1 a1b1`.
pub(super) fn without_label(line: &str) -> &str {
    let Some((label, rest)) = line.split_once(':') else { return line };
    let (label, moves) = (words::split(label), words::split(rest));
    let is_label = label.iter().any(Word::is_prose) && label.iter().all(|it| it.points() == 0);
    let are_numbers = numbered_points(&moves) >= 3 && !moves.iter().any(Word::is_prose);
    if is_label && (holds_a_round(&moves) || are_numbers) { rest } else { line }
}

/// The number that stands before the line's first move, if nothing else does.
fn move_number(words: &[Word]) -> Option<u16> {
    let mut words = words.iter().filter(|word| !word.is_label());
    let (first, second) = (words.next()?, words.next()?);
    let is_numbered_point =
        matches!((&first.meaning, &second.meaning), (Meaning::MoveNumber(_), Meaning::Number(_)));
    first.number().filter(|_| second.is_like_a_move() || is_numbered_point)
}
