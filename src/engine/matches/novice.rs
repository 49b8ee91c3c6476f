//! Goats as played by someone who has just read the rules page.

use fastrand::Rng;

use crate::rules::{Move, Point, Position};

/// Looks one move ahead: avoids a capture if it can, then takes moves away from the tigers,
/// counting a point on the edge as worth one of them.
pub(super) fn choose(position: Position, random: &mut Rng) -> Option<Move> {
    let mut moves = position.moves();
    random.shuffle(&mut moves);
    moves.into_iter().min_by_key(|&legal| {
        let after = position.play(legal);
        let exposed = !after.threatened_goats().is_empty();
        (exposed, after.moves().len() + usize::from(!on_edge(legal.to())))
    })
}

fn on_edge(point: Point) -> bool {
    point.column().is_multiple_of(4) || point.row().is_multiple_of(4)
}
