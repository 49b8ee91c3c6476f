//! What a player can see on the board by counting, and by looking a move or two ahead.

pub use crate::engine::eval::fortress::sealed_points;
use crate::rules::{Direction, Move, Point, PointSet, Position, Side};

/// With no more safe moves than this, the goats are short of them.
pub const FEW_SAFE_MOVES: usize = 3;

/// `start`, and the position after each move of `line`.
pub fn positions_along(start: Position, line: &[Move]) -> Vec<Position> {
    let later = line.iter().scan(start, |position, &mv| {
        *position = position.play(mv);
        Some(*position)
    });
    [start].into_iter().chain(later).collect()
}

/// The goats' moves after which no goat can be taken.
pub fn safe_moves(position: Position) -> impl Iterator<Item = Move> {
    let is_safe = move |&mv: &Move| position.play(mv).threatened_goats().is_empty();
    position.moves().into_iter().filter(is_safe)
}

/// Whether the tigers take a goat within `moves` moves of their own, whatever the goats do.
pub fn forces_capture(position: Position, moves: u8) -> bool {
    if let Some(winner) = position.winner() {
        return winner == Side::Tiger;
    }
    let then = |mv, moves| forces_capture(position.play(mv), moves);
    match position.turn() {
        _ if moves == 0 => false,
        Side::Goat => position.moves().into_iter().all(|mv| then(mv, moves)),
        Side::Tiger if !position.threatened_goats().is_empty() => true,
        Side::Tiger => moves > 1 && position.moves().into_iter().any(|it| then(it, moves - 1)),
    }
}

/// Whether the goats trap every tiger within `moves` moves of their own, whatever the tigers do.
pub fn forces_trap(position: Position, moves: u8) -> bool {
    if let Some(winner) = position.winner() {
        return winner == Side::Goat;
    }
    let then = |mv, moves| forces_trap(position.play(mv), moves);
    match position.turn() {
        _ if moves == 0 => false,
        Side::Goat => position.moves().into_iter().any(|mv| then(mv, moves - 1)),
        Side::Tiger => position.moves().into_iter().all(|mv| then(mv, moves)),
    }
}

/// Whether `mv` takes a goat, or leaves the tigers sure of one by their second move from now.
pub fn costs_a_goat(position: Position, mv: Move) -> bool {
    let moves = if position.turn() == Side::Goat { 2 } else { 1 };
    mv.captured().is_some() || forces_capture(position.play(mv), moves)
}

/// The steps and jumps that the tigers would have if it were their turn.
pub fn tiger_moves(position: Position) -> u8 {
    position.tigers().map(|tiger| exits(position, tiger).len()).sum()
}

/// The jumps that the tigers would have if it were their turn.
pub fn jumps(position: Position) -> impl Iterator<Item = Move> {
    let of = move |from| position.jumps_from(from).map(move |to| Move::Jump { from, to });
    position.tigers().flat_map(of)
}

/// Where the tiger on `tiger` could step or jump to.
pub fn exits(position: Position, tiger: Point) -> PointSet {
    (tiger.neighbours() & position.vacant()) | position.jumps_from(tiger)
}

/// The goats' safe move that seals off the most.
pub fn best_seal(position: Position) -> Option<Move> {
    safe_moves(position).max_by_key(|&mv| sealed_points(position.play(mv)).len())
}

/// The goats that stand between two points on a line with no goat on either, one of them empty.
pub fn loose_goats(position: Position) -> PointSet {
    let goats = position.goats();
    Direction::ALL.iter().fold(PointSet::EMPTY, |found, way| {
        found | (goats & way.shift(!goats) & way.reversed().shift(position.vacant()))
    })
}
