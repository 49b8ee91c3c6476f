//! Writes a game as our move list or PGN, and its last position as FEN or OBX.

use rustc_hash::FxHashSet;

use super::{Keyword, Record};
use crate::rules::{Board, GameResult, Move, Point, PointSet, Position, Repeats, Rules, Side};

/// Tags for the players, the rules, an agreed result and, if needed, the first position; then a
/// round a line.
pub fn write_moves(record: &Record) -> String {
    write_marked_moves(record, &[])
}

/// `marks` has a mark such as `??` for each move, or an empty text.
pub fn write_marked_moves(record: &Record, marks: &[&str]) -> String {
    let mut text = tag("Game", "Bagh Chal") + &name_tags(record);
    text += &tag("Rules", record.start.rules().word());
    text.extend(ban_tag(record));
    text.extend(record.result.map(|result| tag("Result", score(result))));
    if !begins_at_the_start(record) || record.moves.is_empty() {
        text += &tag("Position", &write_obx(&Record::new(record.start, record.round)));
    }
    text.extend(comment(record, 0).map(|it| format!("\n{it}\n")));
    for (ply, (side, played)) in sides_and_moves(record).enumerate() {
        let round = record.round_after(ply);
        text += &match side {
            Side::Goat => format!("\n{round}. {played}"),
            Side::Tiger if ply == 0 => format!("\n{round}. ... {played}"),
            Side::Tiger => format!(" {played}"),
        };
        text += &remarks(record, marks, ply);
    }
    if !record.moves.is_empty() {
        text.push('\n');
    }
    text
}

/// `None` unless the record begins at the start, since this PGN cannot name a position.
pub fn write_pgn(record: &Record) -> Option<String> {
    write_marked_pgn(record, &[])
}

/// With `marks` as in [`write_marked_moves`].
pub fn write_marked_pgn(record: &Record, marks: &[&str]) -> Option<String> {
    if !begins_at_the_start(record) {
        return None;
    }
    let digits = |point: Point| format!("{}{}", point.row() + 1, point.column() + 1);
    // The package reads past tags, but writes none, so the usual rules go without.
    let rules = record.start.rules();
    let rules_tag = (rules != Rules::default()).then(|| tag("Rules", rules.word()));
    let mut text = name_tags(record);
    text.extend([rules_tag, ban_tag(record), comment(record, 0)].into_iter().flatten());
    for (ply, (side, played)) in sides_and_moves(record).enumerate() {
        text += &match (side, played) {
            (Side::Goat, _) => format!(" {}. G", record.round_after(ply)),
            (Side::Tiger, Move::Jump { .. }) => " Bx".to_owned(),
            (Side::Tiger, _) => " B".to_owned(),
        };
        text.extend(played.from().into_iter().chain([played.to()]).map(digits));
        text += &remarks(record, marks, ply);
    }
    if let Some(result) = record.end().winner().map(GameResult::Won).or(record.result) {
        text.extend(["# ", score(result)]);
    }
    Some(text)
}

pub fn write_fen(record: &Record) -> String {
    let end = record.end();
    let rows = (1..=5)
        .rev()
        .fold(rows(end.board(), 'B'), |rows, run| rows.replace(&"X".repeat(run), &run.to_string()));
    let turn = if end.turn() == Side::Goat { 'G' } else { 'B' };
    format!("{rows} {turn} {}", record.goat_moves())
}

pub fn write_obx(record: &Record) -> String {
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
    let (in_hand, taken) = (end.in_hand(), end.taken());
    format!("{} {turn} @{in_hand} c{taken} {last} #{number}", rows(end.board(), 'T'))
}

fn tag(name: &str, value: &str) -> String {
    format!("[{name} \"{value}\"]\n")
}

fn name_tags(record: &Record) -> String {
    let name_tag = |(label, side)| {
        let name = record.annotations.name(side)?.replace('\\', "\\\\").replace('"', "\\\"");
        Some(tag(label, &name.replace('[', "(").replace(']', ")")))
    };
    [("Goat", Side::Goat), ("Tiger", Side::Tiger)].into_iter().filter_map(name_tag).collect()
}

/// PGN has no way to write a brace in a comment. One that begins like JSON would be read as JSON.
fn comment(record: &Record, ply: usize) -> Option<String> {
    let note = record.annotations.note(ply)?.replace('{', "(").replace('}', ")");
    Some(format!("{{{}}}", if note.starts_with('"') { note.replace("\":", "\" :") } else { note }))
}

/// What follows the move after the first `ply`.
fn remarks(record: &Record, marks: &[&str], ply: usize) -> String {
    let comment = comment(record, ply + 1).map(|it| format!(" {it}")).unwrap_or_default();
    [marks.get(ply).copied().unwrap_or_default(), &comment].concat()
}

/// A link can bring in the ban after moves that break it, and no text can say that.
fn ban_tag(record: &Record) -> Option<String> {
    let (mut position, mut seen) = (record.start, FxHashSet::from_iter([record.start]));
    let is_new = |&mv: &Move| {
        position = position.play(mv);
        seen.insert(position)
    };
    let is_kept = record.repeats == Repeats::Banned && record.moves.iter().all(is_new);
    is_kept.then(|| tag("Repeats", record.repeats.word()))
}

fn score(result: GameResult) -> &'static str {
    match result {
        GameResult::Won(Side::Goat) => "1-0",
        GameResult::Won(Side::Tiger) => "0-1",
        GameResult::Drawn => "1/2-1/2",
    }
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
