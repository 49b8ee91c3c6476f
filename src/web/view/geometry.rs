//! Where things are drawn: the one source for the page's board and for its pictures.
//!
//! The board is 500 units square, and each point is the middle of a 100-unit cell.

use std::sync::LazyLock;

use crate::rules::{Direction, Point, PointSet};

pub(in crate::web) fn centre(point: Point) -> (i32, i32) {
    (50 + 100 * i32::from(point.column()), 50 + 100 * i32::from(point.row()))
}

/// An SVG path of every line, traced from the rules so that it cannot differ from them.
pub(in crate::web) fn lines() -> &'static str {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        let whole_lines = Direction::ALL[..4].iter().flat_map(|way| {
            let firsts = way.reversed().shift(PointSet::ALL) - way.shift(PointSet::ALL);
            firsts.map(|first| {
                let next = |&point: &Point| way.shift(PointSet::of(point)).next();
                let last = std::iter::successors(Some(first), next).last().unwrap_or(first);
                let ((x1, y1), (x2, y2)) = (centre(first), centre(last));
                format!("M{x1} {y1} {x2} {y2}")
            })
        });
        whole_lines.collect()
    });
    &PATH
}

/// An SVG path of a filled arrow that stops short of both pieces' middles.
pub(in crate::web) fn arrow(from: Point, to: Point) -> String {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let (across, down) = ((x2 - x1) as f32, (y2 - y1) as f32);
    let length = across.hypot(down);
    let (tail, neck, tip) = (30.0, length - 42.0, length - 12.0);
    let outline = [
        (tail, 6.0),
        (neck, 6.0),
        (neck, 18.0),
        (tip, 0.0),
        (neck, -18.0),
        (neck, -6.0),
        (tail, -6.0),
    ];
    let corners = outline.map(|(along, aside): (f32, f32)| {
        let x = x1 + ((along * across - aside * down) / length).round() as i32;
        let y = y1 + ((along * down + aside * across) / length).round() as i32;
        format!("{x} {y}")
    });
    format!("M{}z", corners.join(" "))
}

/// An SVG path of a filled ring around a piece. Its inner circle runs the other way, and is a hole.
pub(in crate::web) fn ring(point: Point) -> String {
    let (x, y) = centre(point);
    let outer = "a47 47 0 0 0 94 0a47 47 0 0 0-94 0z";
    format!("M{} {y}{outer}m8 0a39 39 0 0 1 78 0a39 39 0 0 1-78 0z", x - 47)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_board_has_ten_straight_lines_two_long_diagonals_and_a_diamond() {
        let lines: Vec<_> = super::lines().split('M').skip(1).collect();
        assert_eq!(lines.len(), 16);
        for line in ["50 50 450 450", "450 50 50 450", "250 50 450 250", "50 250 250 450"] {
            assert!(lines.contains(&line), "{line}");
        }
    }
}
