//! What the chances are read from: the pieces on some patterns, and a few counts.

use crate::engine::eval::fitted::network_outputs;
use crate::engine::eval::network::{Inputs, Shape, UNIT};
use crate::rules::{GOATS, Point, Position, Rules, Side, Symmetry};
use crate::study::tactics::features::{
    forces_capture, loose_goats, safe_moves, sealed_points, tiger_moves,
};

/// Sets of points, by index. Every way to fill one is a feature, which its four turns share.
const PATTERNS: [&[usize]; 7] = [
    &[0, 1, 2, 3, 4],
    &[5, 6, 7, 8, 9],
    &[10, 11, 12, 13, 14],
    &[0, 6, 12, 18, 24],
    &[0, 1, 2, 5, 6, 10],
    &[1, 2, 3, 6, 7, 8],
    &[6, 7, 8, 11, 12, 13],
];
const PATTERN_FEATURES: usize = 4 * 3_usize.pow(5) + 3 * 3_usize.pow(6);
const TURNS: [Symmetry; 4] =
    [Symmetry::ALL[0], Symmetry::ALL[3], Symmetry::ALL[5], Symmetry::ALL[6]];

const COUNTS: usize = 10;
/// The values that a count can take. Each is a feature, once for each side to move.
const COUNT_VALUES: usize = 26;

pub const ACTIVE: usize = PATTERNS.len() * TURNS.len() + COUNTS;
/// The rules, the phase and the turn choose the head.
pub const SHAPE: Shape =
    Shape { features: PATTERN_FEATURES + COUNTS * COUNT_VALUES * 2, heads: 12 };

/// The same for all mirror images. The game must not be over.
pub fn inputs(position: Position) -> Inputs<ACTIVE> {
    let position = position.canonical();
    let turn = usize::from(position.turn() == Side::Tiger);
    let digit = |point: Point| position.board().piece_at(point).map_or(0, |it| 1 + it as usize);
    let (mut features, mut first) = (arrayvec::ArrayVec::<usize, ACTIVE>::new(), 0);
    for pattern in PATTERNS {
        let points = || pattern.iter().filter_map(|&index| Point::from_index(index));
        let read = |way: Symmetry| points().fold(0, |sum, it| 3 * sum + digit(way.point(it)));
        features.extend(TURNS.map(|way| first + read(way)));
        first += 3_usize.pow(pattern.len() as u32);
    }
    for count in counts(position) {
        features.push(first + 2 * count.clamp(0, COUNT_VALUES as i32 - 1) as usize + turn);
        first += 2 * COUNT_VALUES;
    }
    let phase = usize::from(position.in_hand().div_ceil(GOATS / 2));
    let head = 6 * usize::from(position.rules() == Rules::All) + 2 * phase + turn;
    Inputs { active: std::array::from_fn(|index| features[index] as u16), head: head as u8 }
}

fn counts(position: Position) -> [i32; COUNTS] {
    let [goats_win, tigers_win, root_of_plies] = network_outputs(position);
    let length = (root_of_plies / UNIT).clamp(0, 11);
    let pressure = match position.turn() {
        Side::Goat => safe_moves(position).take(7).count() as u8,
        Side::Tiger => forces_capture(position, 2).into(),
    };
    // The short game's five counts come first.
    let long_game = if position.rules() == Rules::All { 5 } else { 0 };
    [
        position.in_hand().into(),
        i32::from(position.taken()) + long_game,
        goats_win.div_euclid(UNIT) + 16,
        tigers_win.div_euclid(UNIT) + 16,
        match (goats_win > 0, tigers_win > 0) {
            (true, _) => 1 + length,
            (_, true) => 13 + length,
            _ => 0,
        },
        (3 * pressure + position.threatened_goats().len().min(2)).into(),
        tiger_moves(position).into(),
        sealed_points(position).len().into(),
        position.trapped_tigers().len().into(),
        loose_goats(position).len().into(),
    ]
}
