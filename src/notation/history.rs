//! The `history` field: two letters a move, `a` to `y` for the points and `z` for the hand.

use crate::rules::{Move, Point, Proposal};

/// The most moves that the field holds.
pub const HISTORY_LIMIT: usize = 400;

pub fn write_history(moves: &[Move]) -> String {
    let letter = |point: Point| b'a' + point.index() as u8;
    let pairs = moves.iter().map(|made| [made.from().map_or(b'z', letter), letter(made.to())]);
    String::from_utf8(Vec::from_iter(pairs).into_flattened()).expect("letters are text")
}

pub fn read_history(text: &str) -> Option<Vec<Proposal>> {
    let (pairs, []) = text.as_bytes().as_chunks::<2>() else { return None };
    if pairs.len() > HISTORY_LIMIT {
        return None;
    }
    let point =
        |letter: u8| Point::from_index(letter.to_ascii_lowercase().checked_sub(b'a')?.into());
    let read = |&[from, to]: &[u8; 2]| {
        let from = if from.eq_ignore_ascii_case(&b'z') { None } else { Some(point(from)?) };
        Some(Proposal { from, to: point(to)? })
    };
    let mut moves = Vec::with_capacity(pairs.len());
    pairs.iter().try_for_each(|pair| read(pair).map(|made| moves.push(made)))?;
    Some(moves)
}
