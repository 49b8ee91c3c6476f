//! The `history` field: two letters a move, `a` to `y` for the points and `z` for the hand.

use crate::rules::{Move, Point, Proposal};

/// The most moves that the field holds.
pub const HISTORY_LIMIT: usize = 400;

pub fn write_history(moves: &[Move]) -> String {
    let letter = |point: Point| char::from(b'a' + point.index() as u8);
    let mut text = String::with_capacity(moves.len() * 2);
    for made in moves {
        text.push(made.from().map_or('z', letter));
        text.push(letter(made.to()));
    }
    text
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
    pairs.iter().map(read).collect()
}
