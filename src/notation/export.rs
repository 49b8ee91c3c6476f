//! Writes a game as our move list or PGN, and its last position as FEN or OBX.

use super::Record;
use crate::rules::{Board, Move, Point, PointSet, Position, Rules, Side};

/// Tags for the rules and, where it is needed, the first position; then a round on each line.
pub(crate) fn write_moves(record: &Record) -> String {
    let rules = match record.start.rules() {
        Rules::Five => "five",
        Rules::All => "all",
    };
    let mut text = format!("[Game \"Bagh Chal\"]\n[Rules \"{rules}\"]\n");
    if !begins_at_the_start(record) || record.moves.is_empty() {
        let start = Record { moves: Vec::new(), ..*record };
        text += &format!("[Position \"{}\"]\n", write_obx(&start));
    }
    for (ply, (side, played)) in sides_and_moves(record).enumerate() {
        let round = record.round_after(ply);
        text += &match side {
            Side::Goat => format!("\n{round}. {played}"),
            Side::Tiger if ply == 0 => format!("\n{round}. ... {played}"),
            Side::Tiger => format!(" {played}"),
        };
    }
    if !record.moves.is_empty() {
        text.push('\n');
    }
    text
}

/// `None` unless the record begins at the start, since this PGN cannot name a position.
pub(crate) fn write_pgn(record: &Record) -> Option<String> {
    if !begins_at_the_start(record) {
        return None;
    }
    let digits = |point: Point| format!("{}{}", point.row() + 1, point.column() + 1);
    let mut text = String::new();
    for (ply, (side, played)) in sides_and_moves(record).enumerate() {
        text += &match (side, played) {
            (Side::Goat, _) => format!(" {}. G", record.round_after(ply)),
            (Side::Tiger, Move::Jump { .. }) => " Bx".to_owned(),
            (Side::Tiger, _) => " B".to_owned(),
        };
        text.extend(played.from().into_iter().chain([played.to()]).map(digits));
    }
    text += match record.end().winner() {
        Some(Side::Goat) => "# 1-0",
        Some(Side::Tiger) => "# 0-1",
        None => "",
    };
    Some(text)
}

pub(crate) fn write_fen(record: &Record) -> String {
    let end = record.end();
    let rows = (1..=5)
        .rev()
        .fold(rows(end.board(), 'B'), |rows, run| rows.replace(&"X".repeat(run), &run.to_string()));
    let turn = if end.turn() == Side::Goat { 'G' } else { 'B' };
    format!("{rows} {turn} {}", record.goat_moves())
}

pub(crate) fn write_obx(record: &Record) -> String {
    let end = record.end();
    let (turn, mover) = if end.turn() == Side::Goat { ('g', 't') } else { ('t', 'g') };
    let last = record.moves.last().map_or("-".to_owned(), |last| {
        let captured = last.captured().map(|point| format!("({point})")).unwrap_or_default();
        format!("m{}", format!("{last}{captured}").to_uppercase())
    });
    let number = match record.goat_moves() {
        0 => String::new(),
        round => format!("{mover}{round}"),
    };
    format!("{} {turn} c{} {last} #{number}", rows(end.board(), 'T'), end.taken())
}

fn begins_at_the_start(record: &Record) -> bool {
    record.start == Position::start(record.start.rules())
}

fn sides_and_moves(record: &Record) -> impl Iterator<Item = (Side, Move)> {
    let first = record.start.turn();
    [first, first.other()].into_iter().cycle().zip(record.moves.iter().copied())
}

fn rows(board: Board, tiger: char) -> String {
    let mut text = String::new();
    for point in PointSet::ALL {
        if point.column() == 0 && point.row() > 0 {
            text.push('/');
        }
        text.push(match board.piece_at(point) {
            Some(Side::Tiger) => tiger,
            Some(Side::Goat) => 'G',
            None => 'X',
        });
    }
    text
}
