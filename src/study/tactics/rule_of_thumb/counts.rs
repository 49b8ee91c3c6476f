//! What the rules of thumb count. Each takes the position after the move that is being weighed.

use crate::rules::{Direction, Point, PointSet, Position};
use crate::study::tactics::features::{forces_capture, safe_moves, sealed_points, tiger_moves};

/// The nine points that are not on the edge.
const INSIDE: PointSet = PointSet::from_bits(0b01110_01110_01110 << 5);

pub(super) fn is_inside(point: Point) -> bool {
    INSIDE.contains(point)
}

/// 2 for a corner, 1 for the middle of an edge.
pub(super) fn anchorage(point: Point) -> u8 {
    let is_middle_of_edge = point.neighbours().len() == 5;
    if PointSet::CORNERS.contains(point) { 2 } else { is_middle_of_edge.into() }
}

/// The lines of three points with one of `middles` between two of `ends`.
fn lines_through(middles: PointSet, ends: PointSet) -> u8 {
    let lines = |way: &Direction| middles & way.shift(ends) & way.reversed().shift(ends);
    Direction::ALL[..4].iter().map(|way| lines(way).len()).sum()
}

/// The lines through a goat that have no goat on either side of it.
pub(super) fn open_lines(position: Position) -> u8 {
    lines_through(position.goats(), !position.goats())
}

/// The lines of three points that hold no goat.
pub(super) fn lanes(position: Position) -> u8 {
    lines_through(!position.goats(), !position.goats())
}

/// The empty points of the edge that have a goat on each side, along it.
pub(super) fn gaps(position: Position) -> u8 {
    lines_through(position.vacant() - INSIDE, position.goats())
}

/// The empty points that are not one or two steps from a tiger along a straight line.
pub(super) fn hidden_points(position: Position) -> u8 {
    let sight = |tiger: Point| tiger.neighbours() | tiger.landings();
    position.tigers().map(sight).fold(position.vacant(), |hidden, seen| hidden - seen).len()
}

pub(super) fn safe_count(position: Position) -> u8 {
    safe_moves(position).count() as u8
}

/// The goats' moves that allow no capture in two.
pub(super) fn lasting_steps(position: Position) -> u8 {
    safe_moves(position).filter(|&step| !forces_capture(position.play(step), 2)).count() as u8
}

pub(super) fn safe_drops_inside(position: Position) -> u8 {
    safe_moves(position).filter(|drop| is_inside(drop.to())).count() as u8
}

/// The goats' safe moves after the tigers' reply that leaves fewest.
pub(super) fn spare_moves(position: Position) -> u8 {
    let replies = position.moves().into_iter();
    replies.map(|reply| safe_count(position.play(reply))).min().unwrap_or(0)
}

/// The tigers' moves after the goats' safe reply that leaves fewest, or now if none is safe.
pub(super) fn lasting_moves(position: Position) -> u8 {
    let left = safe_moves(position).map(|reply| tiger_moves(position.play(reply)));
    left.min().unwrap_or_else(|| tiger_moves(position))
}

pub(super) fn sealed(position: Position) -> u8 {
    sealed_points(position).len()
}

pub(super) fn trapped(position: Position) -> u8 {
    position.trapped_tigers().len()
}

/// The highest `count` that the goats can reach with one safe move.
pub(super) fn after_safe_move(position: Position, count: fn(Position) -> u8) -> u8 {
    safe_moves(position).map(|reply| count(position.play(reply))).max().unwrap_or(0)
}

/// What one safe move can seal off, once the tigers have taken the goat that suits them best.
pub(super) fn sealed_after_capture(position: Position) -> u8 {
    let captures = position.moves().into_iter().filter(|reply| reply.captured().is_some());
    captures.map(|capture| after_safe_move(position.play(capture), sealed)).min().unwrap_or(0)
}
