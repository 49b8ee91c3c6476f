//! A wall that holds for ever, because a goat behind it can step to and fro.

use crate::rules::{Direction, Move, PointSet, Position};

/// The empty points that no tiger could ever reach if the goats stood still.
pub fn sealed_points(position: Position) -> PointSet {
    let mut reached = position.tigers();
    loop {
        let wider = Direction::ALL.iter().fold(reached, |found, way| {
            let next = way.shift(reached);
            found | ((next | way.shift(next & position.goats())) & position.vacant())
        });
        if wider == reached {
            return position.vacant() - reached;
        }
        reached = wider;
    }
}

/// A goat's step that can be made and taken back without end. Before it and after it, no tiger can
/// walk to either of its points, or to a point from which it could jump.
pub fn spare_step(position: Position) -> Option<Move> {
    let (goats, sealed) = (position.goats(), sealed_points(position));
    if position.in_hand() > 0 || sealed.is_empty() {
        return None;
    }
    let spread = |mut points: PointSet| loop {
        let wider = points | (points.neighbours() - goats);
        if wider == points {
            break points;
        }
        points = wider;
    };
    let walked = spread(position.tigers());
    // A tiger with no empty point in its pen never moves, so none can land on it.
    let penned = walked - spread(walked & position.vacant());
    let is_safe = |goats: PointSet| {
        let landings = !(goats | penned);
        Direction::ALL
            .iter()
            .all(|way| (way.shift(way.shift(walked) & goats) & landings).is_empty())
    };
    let inner = goats - walked.neighbours();
    let mut steps = sealed.flat_map(|to| (to.neighbours() & inner).map(move |from| (from, to)));
    let (from, to) = steps.find(|&(from, to)| {
        is_safe(goats) && is_safe(goats ^ PointSet::of(from) ^ PointSet::of(to))
    })?;
    Some(Move::Step { from, to })
}
