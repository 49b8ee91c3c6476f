//! Reads a position in FEN, OBX or a relative: five rows between slashes, then a few fields.

use super::error::{BadPosition, ImportFault, PositionField, Stop};
use super::words::{self, Meaning, offset};
use crate::notation::{Keyword, Record};
use crate::rules::{Board, GOATS, Point, PointSet, Rules, Setup, Side};

pub(super) enum Start<'a> {
    /// With the text after it.
    Position(Record, &'a str),
    /// The text ends before the counts.
    Board(Board, Option<Side>),
}

fn is_separator(character: char) -> bool {
    !character.is_alphanumeric() && !"/@#()-".contains(character)
}

/// The next field, and the text after it.
fn split_field(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_separator);
    text.split_at(text.find(is_separator).unwrap_or(text.len()))
}

fn is_in_board(character: char) -> bool {
    character.is_alphanumeric() || character == '/'
}

/// The rows of the first board in `text`. A mistyped one counts, so that it gets its own error.
pub(super) fn find(text: &str) -> Option<&str> {
    let is_board = |word: &&str| {
        let count = |set: &str| word.chars().filter(|it| set.contains(*it)).count();
        let (slashes, letters) = (count("/"), count("BGTXbgtx"));
        let fitting = slashes + letters + count("012345");
        slashes >= 3 && letters > 0 && 4 * fitting > 3 * word.len() && !holds_a_move(word)
    };
    let is_row = |word: &str| table_row(&text[offset(text, word)..]).is_some();
    text.split(|it| !is_in_board(it)).find(|word| is_board(word) || is_row(word))
}

/// The row of a table that `text` begins with: a `boardarray`, the goats taken and the side to
/// move. Further columns are passed over, and the text after them comes last.
pub(super) fn table_row(text: &str) -> Option<(Board, u8, Side, &str)> {
    let (digits, rest) = text.split_at_checked(Point::COUNT)?;
    let board = digits.parse().ok().filter(|_| rest.starts_with(is_separator))?;
    let line = rest.lines().next()?;
    // A spreadsheet may write 3 as `3.0`.
    let cell = |text| {
        let (cell, after) = split_field(text);
        (cell, after.strip_prefix(".0").unwrap_or(after))
    };
    let (second, after) = cell(line);
    let (third, after) = cell(after);
    let read = |taken: &str, turn| taken.parse().ok().zip(Side::from_word(turn));
    let (taken, turn) = read(second, third).or_else(|| read(third, second))?;
    let are_moves =
        after.starts_with(' ') && words::split(after).first().is_some_and(|it| it.points() > 0);
    Some((board, taken, turn, &rest[if are_moves { offset(rest, after) } else { line.len() }..]))
}

/// Tells moves between slashes from rows. Only column b is in doubt: `B4` is a row of FEN.
fn holds_a_move(text: &str) -> bool {
    words::split(text).iter().any(|word| match &word.meaning {
        Meaning::Points(points) => points.iter().any(|point| point.column() != 1),
        meaning => matches!(meaning, Meaning::Pgn(..)),
    })
}

/// Reads the position that `text` begins with.
pub(super) fn read(text: &str, rules: Rules) -> Result<Start<'_>, Stop<'_>> {
    let line = text.lines().next().unwrap_or(text).trim_end();
    let stop = |fault| Stop(ImportFault::Position(fault), line);
    if let Some((board, taken, turn, rest)) = table_row(text) {
        let start = Setup { board, taken, turn, rules }.validate();
        let start = start.map_err(|cause| Stop(cause.into(), line))?;
        return Ok(Start::Position(Record::after_goat_moves(start, 0), rest));
    }
    let has_ended = |rest: &str| !rest.contains(char::is_alphanumeric);
    let (rows, rest) = text.split_at(text.find(|it| !is_in_board(it)).unwrap_or(text.len()));
    let board = read_board(rows)?;
    if has_ended(rest) {
        return Ok(Start::Board(board, None));
    }
    let (turn, rest) = split_field(rest);
    let turn =
        if turn.eq_ignore_ascii_case("b") { Some(Side::Tiger) } else { Side::from_word(turn) };
    let turn = turn.ok_or(stop(BadPosition::Missing(PositionField::Turn)))?;
    if has_ended(rest) {
        return Ok(Start::Board(board, Some(turn)));
    }
    let on_board = board.goats().len();
    let counts = match bfen_counts(rest) {
        _ if !rows.contains(['T', 't', 'X', 'x']) => fen_counts(rest, on_board),
        Some(counts) => Ok(counts),
        None => obx_counts(rest),
    };
    let (Counts { taken, in_hand, goat_moves }, rest) = counts.map_err(stop)?;
    let start = Setup { board, taken, turn, rules }.validate();
    let start = start.map_err(|cause| stop(BadPosition::Impossible(cause)))?;
    match in_hand {
        Some(in_hand) if in_hand != u16::from(start.in_hand()) => {
            Err(stop(BadPosition::GoatsDoNotAddUp { in_hand, on_board, taken }))
        }
        _ => Ok(Start::Position(Record::after_goat_moves(start, goat_moves), rest)),
    }
}

fn read_board(text: &str) -> Result<Board, Stop<'_>> {
    let rows = text.trim_end_matches('/').split('/').map(|row| {
        let mut pieces = Vec::new();
        for character in row.chars() {
            match (character.to_ascii_uppercase(), character.to_digit(10)) {
                ('T' | 'B', _) => pieces.push(Some(Side::Tiger)),
                ('G', _) => pieces.push(Some(Side::Goat)),
                ('X', _) => pieces.push(None),
                (_, Some(run @ 1..)) => pieces.extend((0..run).map(|_| None)),
                _ => {
                    return Err(Stop(
                        ImportFault::Position(BadPosition::Character(character)),
                        row,
                    ));
                }
            }
        }
        Ok((if row.is_empty() { text } else { row }, pieces))
    });
    board_of(text, &rows.collect::<Result<Vec<_>, _>>()?)
}

/// `rows` are the parts of `text`, from the top, each with what stands on its points.
pub(super) fn board_of<'a>(
    text: &'a str,
    rows: &[(&'a str, Vec<Option<Side>>)],
) -> Result<Board, Stop<'a>> {
    if rows.len() != 5 {
        return Err(Stop(ImportFault::Position(BadPosition::RowCount { rows: rows.len() }), text));
    }
    if let Some((row, (text, pieces))) = (1..).zip(rows).find(|(_, (_, it))| it.len() != 5) {
        let fault = BadPosition::RowLength { row, points: pieces.len() };
        return Err(Stop(ImportFault::Position(fault), text));
    }
    let placed = PointSet::ALL.zip(rows.iter().flat_map(|(_, pieces)| pieces));
    Ok(placed.fold(Board::default(), |board, (point, &piece)| board.with(point, piece)))
}

struct Counts {
    taken: u8,
    in_hand: Option<u16>,
    goat_moves: u16,
}

fn fen_counts(text: &str, on_board: u8) -> Result<(Counts, &str), BadPosition> {
    let (field, rest) = split_field(text);
    let goat_moves: u16 =
        field.parse().map_err(|_| BadPosition::Missing(PositionField::GoatMoves))?;
    let placed = u8::try_from(goat_moves).unwrap_or(GOATS).min(GOATS);
    let taken = match placed.checked_sub(on_board) {
        Some(taken) => taken,
        // More than twenty goats, which is the rules' complaint to make.
        None if placed == GOATS => 0,
        None => return Err(BadPosition::TooFewGoatMoves { goat_moves, on_board }),
    };
    Ok((Counts { taken, in_hand: None, goat_moves }, rest))
}

/// Two bare numbers: the goats in hand, then the goats taken.
fn bfen_counts(text: &str) -> Option<(Counts, &str)> {
    let (in_hand, rest) = split_field(text);
    let (taken, rest) = split_field(rest);
    let (in_hand, taken) = (Some(in_hand.parse().ok()?), taken.parse().ok()?);
    Some((Counts { taken, in_hand, goat_moves: 0 }, rest))
}

/// The last move is passed over: the board is the truth.
fn obx_counts(mut text: &str) -> Result<(Counts, &str), BadPosition> {
    let (mut taken, mut in_hand, mut goat_moves, mut last_move_seen) = (None, None, 0, false);
    loop {
        let (field, rest) = split_field(text);
        // On another line, these would be the first of the moves that follow.
        let in_line = !text[..offset(text, field)].contains('\n');
        let is_last = || rest.lines().next().is_none_or(|it| !it.contains(char::is_alphanumeric));
        match field.to_ascii_lowercase().split_at_checked(1) {
            Some(("@", count)) if let Ok(count) = count.parse() => in_hand = Some(count),
            Some(("g", count)) if let (Ok(count), None) = (count.parse(), taken) => {
                in_hand = Some(count);
            }
            Some(("c", count)) if taken.is_none() => taken = count.parse().ok(),
            Some(("m" | "-", _)) if in_line && !last_move_seen => last_move_seen = true,
            Some(("(", _captured)) if last_move_seen && field.ends_with(')') => {}
            Some(("#", number)) => {
                goat_moves = number.trim_start_matches(['g', 't']).parse().unwrap_or(0);
                last_move_seen = true;
            }
            // A move number that does not say whether it counts rounds.
            _ if in_line && last_move_seen && field.parse::<u16>().is_ok() && is_last() => {}
            _ => break,
        }
        text = rest;
    }
    let taken = taken.ok_or(BadPosition::Missing(PositionField::Taken))?;
    Ok((Counts { taken, in_hand, goat_moves }, text))
}
