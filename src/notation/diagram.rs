//! Reads a position in FEN or OBX. Both are five rows between slashes, then a few fields.

use super::words::{self, Meaning, offset};
use super::{BadPosition, Field, Record};
use crate::rules::{Board, GOATS, PointSet, Rules, Setup, Side};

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

/// Where the first board in `text` begins. A mistyped one counts, so that it gets its own error.
pub(super) fn find(text: &str) -> Option<usize> {
    let is_board = |word: &&str| {
        let count = |set: &str| word.chars().filter(|it| set.contains(*it)).count();
        let (slashes, letters) = (count("/"), count("BGTXbgtx"));
        let fitting = slashes + letters + count("012345");
        slashes >= 3 && letters > 0 && 4 * fitting > 3 * word.len() && !holds_a_move(word)
    };
    text.split(|it| !is_in_board(it)).find(is_board).map(|board| offset(text, board))
}

/// Tells moves between slashes from rows. Only column b is in doubt: `B4` is a row of FEN.
fn holds_a_move(text: &str) -> bool {
    words::split(text).iter().any(|word| match &word.meaning {
        Meaning::Points(points) => points.iter().any(|point| point.column() != 1),
        meaning => matches!(meaning, Meaning::Pgn(..)),
    })
}

/// Reads the position that `text` begins with, and returns the text after it too.
pub(super) fn read(text: &str, rules: Rules) -> Result<(Record, &str), BadPosition> {
    let (rows, rest) = text.split_at(text.find(|it| !is_in_board(it)).unwrap_or(text.len()));
    let board = read_board(rows)?;
    let (turn, rest) = split_field(rest);
    let turn = match turn.to_ascii_lowercase().as_str() {
        "g" | "goat" => Side::Goat,
        "t" | "b" | "tiger" => Side::Tiger,
        _ => return Err(BadPosition::Missing(Field::Turn)),
    };
    let on_board = board.goats().len();
    let is_obx = rows.contains(['T', 't', 'X', 'x']);
    let (counts, rest) = if is_obx { obx_counts(rest)? } else { fen_counts(rest, on_board)? };
    let Counts { taken, in_hand, goat_moves } = counts;
    let start = Setup { board, taken, turn, rules }.validate().map_err(BadPosition::Impossible)?;
    match in_hand {
        Some(in_hand) if in_hand != u16::from(start.in_hand()) => {
            Err(BadPosition::GoatsDoNotAddUp { in_hand, on_board, taken })
        }
        _ => Ok((Record::after_goat_moves(start, goat_moves), rest)),
    }
}

fn read_board(text: &str) -> Result<Board, BadPosition> {
    let rows: Vec<_> = text.trim_end_matches('/').split('/').collect();
    if rows.len() != 5 {
        return Err(BadPosition::RowCount { rows: rows.len() });
    }
    let mut pieces = Vec::new();
    for (above, row) in rows.into_iter().enumerate() {
        for character in row.chars() {
            match (character.to_ascii_uppercase(), character.to_digit(10)) {
                ('T' | 'B', _) => pieces.push(Some(Side::Tiger)),
                ('G', _) => pieces.push(Some(Side::Goat)),
                ('X', _) => pieces.push(None),
                (_, Some(run @ 1..)) => pieces.extend((0..run).map(|_| None)),
                _ => return Err(BadPosition::Character(character)),
            }
        }
        let points = pieces.len() - 5 * above;
        if points != 5 {
            return Err(BadPosition::RowLength { row: above + 1, points });
        }
    }
    let placed = PointSet::ALL.zip(pieces);
    Ok(placed.fold(Board::default(), |board, (point, piece)| board.with(point, piece)))
}

struct Counts {
    taken: u8,
    in_hand: Option<u16>,
    goat_moves: u16,
}

fn fen_counts(text: &str, on_board: u8) -> Result<(Counts, &str), BadPosition> {
    let (field, rest) = split_field(text);
    let goat_moves: u16 = field.parse().map_err(|_| BadPosition::Missing(Field::GoatMoves))?;
    let placed = u8::try_from(goat_moves).unwrap_or(GOATS).min(GOATS);
    let taken = match placed.checked_sub(on_board) {
        Some(taken) => taken,
        // More than twenty goats, which is the rules' complaint to make.
        None if placed == GOATS => 0,
        None => return Err(BadPosition::TooFewGoatMoves { goat_moves, on_board }),
    };
    Ok((Counts { taken, in_hand: None, goat_moves }, rest))
}

/// The last move is passed over: the board is the truth.
fn obx_counts(mut text: &str) -> Result<(Counts, &str), BadPosition> {
    let (mut taken, mut in_hand, mut goat_moves, mut last_move_seen) = (None, None, 0, false);
    loop {
        let (field, rest) = split_field(text);
        match field.to_ascii_lowercase().split_at_checked(1) {
            Some(("@", count)) if count.parse::<u16>().is_ok() => in_hand = count.parse().ok(),
            Some(("c", count)) if taken.is_none() => taken = count.parse().ok(),
            Some(("m" | "-", _)) if !last_move_seen => last_move_seen = true,
            Some(("(", _captured)) if last_move_seen && field.ends_with(')') => {}
            Some(("#", number)) => {
                goat_moves = number.trim_start_matches(['g', 't']).parse().unwrap_or(0);
                last_move_seen = true;
            }
            _ => break,
        }
        text = rest;
    }
    let taken = taken.ok_or(BadPosition::Missing(Field::Taken))?;
    Ok((Counts { taken, in_hand, goat_moves }, text))
}
