//! Reads a board that a program has printed as 25 numbers, such as `[[-1 1 0 0 -1] …`.

use super::error::{BadPosition, ImportFault, Stop};
use super::words::span;
use crate::rules::{Board, Point, PointSet, Side, TIGERS};

fn numbers(text: &str) -> impl Iterator<Item = (&str, Option<i8>)> {
    let words = text.split(|it: char| it.is_whitespace() || "[](){},;|".contains(it));
    words.filter(|word| !word.is_empty()).map(|word| {
        let whole = word.strip_suffix(".0").or(word.strip_suffix('.')).unwrap_or(word);
        (word, whole.replace('−', "-").parse().ok())
    })
}

/// The first negative number in `text`.
pub(super) fn negative(text: &str) -> Option<&str> {
    numbers(text).find(|(_, number)| number.is_some_and(i8::is_negative)).map(|(word, _)| word)
}

/// Each such board, and the part of `text` that holds it.
pub(super) fn find(text: &str) -> Result<Vec<(Board, &str)>, Stop<'_>> {
    let words = Vec::from_iter(numbers(text));
    let runs = words.split(|(_, number)| number.is_none()).filter(|run| run.len() == Point::COUNT);
    let read = |run: &[(_, Option<i8>)]| {
        let written = span(text, run[0].0, run[Point::COUNT - 1].0);
        let values = Vec::from_iter(run.iter().flat_map(|(_, number)| *number));
        let mut kinds = Vec::from_iter(values.iter().copied().filter(|&it| it != 0));
        kinds.sort_unstable();
        kinds.dedup();
        let are_four = |kind: &i8| values.iter().filter(|it| *it == kind).count() == TIGERS.into();
        let is_ours = kinds.iter().all(|kind| [1, 2].contains(kind));
        let tiger = match Vec::from_iter(kinds.iter().copied().filter(are_four))[..] {
            _ if kinds.is_empty() || kinds.len() > 2 => return None,
            [only] if !is_ours || text.contains(']') => only,
            _ if is_ours => 1,
            _ => return Some(Err(Stop(ImportFault::Position(BadPosition::WhichTigers), written))),
        };
        let side = |value| if value == tiger { Side::Tiger } else { Side::Goat };
        let pieces = PointSet::ALL.zip(values).filter(|&(_, value)| value != 0);
        let board = pieces.fold(Board::default(), |it, (at, value)| it.with(at, Some(side(value))));
        Some(Ok((board, written)))
    };
    runs.filter_map(read).collect()
}
