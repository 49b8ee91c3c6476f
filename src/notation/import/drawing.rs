//! Reads a board that is drawn in five rows, such as `T . G . T`, or a bare `boardarray`.

use super::array;
use super::error::{BadPosition, ImportFault, Stop};
use super::position::{self, board_of};
use super::words::{offset, span};
use crate::notation::BadBoard;
use crate::rules::{Board, Point, PointSet, Side};

type Pieces = Vec<Option<Side>>;

/// The boards in `text` in order, each with the part of `text` that draws it.
pub(super) fn find(text: &str) -> Result<Vec<(Board, &str)>, Stop<'_>> {
    let mut found = array::find(text)?;
    if found.is_empty() {
        found = drawn(text)?;
    }
    for word in text.split(|it: char| !it.is_alphanumeric()) {
        let digits = word.matches(['0', '1', '2']).count();
        let is_in_a_row = || position::table_row(&text[offset(text, word)..]).is_some();
        if word.len().abs_diff(Point::COUNT) <= 3 && digits + 2 >= word.len() && !is_in_a_row() {
            found.push((boardarray(word)?, word));
        }
    }
    found.sort_by_key(|(_, drawn)| offset(text, drawn));
    // A row of 25 digits can also be part of a drawing gone wrong.
    found.dedup_by(|(_, next), (_, last)| offset(text, next) < offset(text, last) + last.len());
    Ok(found)
}

fn drawn(text: &str) -> Result<Vec<(Board, &str)>, Stop<'_>> {
    let lines = text.lines().map(|line| (line.trim(), row(line)));
    let is_connecting = |line: &str| !line.contains(|it: char| it.is_alphanumeric() && it != 'X');
    let lines = Vec::from_iter(lines.filter(|(line, row)| row.is_some() || !is_connecting(line)));
    let mut found = Vec::new();
    for run in lines.split(|(_, row)| row.is_none()) {
        let mut rows =
            Vec::from_iter(run.iter().flat_map(|(line, row)| Some((*line, row.clone()?))));
        if rows.len() < 4 || rows.iter().flat_map(|(_, pieces)| pieces).all(Option::is_none) {
            continue;
        }
        let height = if rows.len() % 5 == 0 { 5 } else { rows.len() };
        for rows in rows.chunks_mut(height) {
            let drawn = span(text, rows[0].0, rows[height - 1].0);
            if let Some(number) = array::negative(drawn) {
                return Err(Stop(ImportFault::Position(BadPosition::Character('-')), number));
            }
            // Labelled as in chess, from the bottom. Each piece keeps the name of its point.
            if rows[0].0.starts_with('5') {
                rows.reverse();
            }
            found.push((board_of(drawn, rows)?, drawn));
        }
    }
    Ok(found)
}

fn boardarray(word: &str) -> Result<Board, Stop<'_>> {
    word.parse().map_err(|cause| {
        let fault = match cause {
            BadBoard::Length(points) => BadPosition::PointCount { points },
            BadBoard::Character(found) => BadPosition::Character(found),
        };
        Stop(ImportFault::Position(fault), word)
    })
}

/// What stands on a drawn row's points. A row of the wrong length counts if it names a piece.
fn row(line: &str) -> Option<Pieces> {
    let line = without_point_labels(line);
    let is_line = |it: char| it.is_whitespace() || "|¦│─—–=/\\[](),;:'\"\u{feff}".contains(it);
    let marks = |skipped: &str| {
        pieces(line.chars().filter(|&it| !is_line(it) && !skipped.contains(it)).collect())
    };
    // Dashes join the points or else are empty ones, and a table may leave its empty cells blank.
    let readings = [marks("-_"), marks(""), cells(&line).and_then(pieces)];
    let mut readings = readings.into_iter().flatten();
    let names_a_piece = line.contains(['T', 'G']);
    let whole = readings.clone().find(|pieces| pieces.len() == 5);
    whole.or_else(|| readings.find(|pieces| names_a_piece && pieces.len() > 3))
}

/// Text browsers show `(a1)` or `(*)` before each point of our board, and the `baghchal`
/// package prints `[B]11`.
fn without_point_labels(line: &str) -> String {
    let mut line = line.replace("(*)", "").replace("[ ]", ".");
    if line.contains(['(', ']']) {
        for point in PointSet::ALL {
            let digits = format!("]{}{}", point.row() + 1, point.column() + 1);
            line = line.replace(&format!("({point})"), "").replace(&digits, "]");
        }
    }
    line
}

fn cells(line: &str) -> Option<Vec<char>> {
    let line = line.trim_matches(' ');
    let inside = line.strip_suffix('|').map_or(line, |it| it.strip_prefix('|').unwrap_or(it));
    let cell =
        |text: &str| if text.trim().is_empty() { Some('.') } else { text.trim().parse().ok() };
    let marks: Vec<_> = inside.split(['|', '\t', ',', ';']).map(cell).collect::<Option<_>>()?;
    // Five bare bars join two rows.
    (line.contains(char::is_alphanumeric) || marks.len() == 5).then_some(marks)
}

/// The row's label, at either end or both, is left out.
fn pieces(marks: Vec<char>) -> Option<Pieces> {
    let is_label = |mark: &char| matches!(mark, '0'..='5' | 'A'..='E' | 'a'..='e');
    let marks = match &marks[..] {
        [first, inner @ .., last] if inner.len() == 5 && first == last && is_label(first) => inner,
        [label, rest @ ..] | [rest @ .., label] if rest.len() == 5 && is_label(label) => rest,
        [label, rest @ ..] if label.is_ascii_digit() && !rest.iter().any(char::is_ascii_digit) => {
            rest
        }
        all => all,
    };
    let piece = |mark: &char| match mark.to_ascii_uppercase() {
        'T' | 'B' | '1' | '🐅' | '🐯' => Some(Some(Side::Tiger)),
        'G' | '2' | '🐐' => Some(Some(Side::Goat)),
        '.' | '·' | '•' | '+' | '*' | '-' | '_' | '0' | 'O' | 'X' | '┌'..='╋' => Some(None),
        _ => None,
    };
    marks.iter().map(piece).collect()
}
