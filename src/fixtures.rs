//! Positions and games for the crate's own tests.

use crate::rules::{Move, Point, Position, Rules, Setup, Side};

pub(crate) fn point(name: &str) -> Point {
    name.parse().unwrap()
}

/// `board` is a `boardarray`, with spaces between its rows if that reads better.
pub(crate) fn set_up(board: &str, taken: u8, turn: Side) -> Setup {
    Setup { board: board.replace(' ', "").parse().unwrap(), taken, turn, rules: Rules::Five }
}

pub(crate) fn position(board: &str, taken: u8, turn: Side) -> Position {
    set_up(board, taken, turn).validate().unwrap()
}

/// Each row of a table in `tests/data`: its position, then its other columns.
pub(crate) fn rows(table: &str) -> impl Iterator<Item = (Position, Vec<&str>)> {
    table.lines().skip(1).map(|line| {
        let cells: Vec<_> = line.split('\t').collect();
        let turn = if cells[2] == "goat" { Side::Goat } else { Side::Tiger };
        (position(cells[0], cells[1].parse().unwrap(), turn), cells[3..].to_vec())
    })
}

/// Random play from the start: every position, and the moves between them.
pub(crate) fn random_game(seed: u64, rules: Rules, plies: usize) -> (Vec<Position>, Vec<Move>) {
    let mut random = fastrand::Rng::with_seed(seed);
    let (mut positions, mut moves) = (vec![Position::start(rules)], Vec::new());
    for ply in 0..plies {
        let Some(next) = random.choice(positions[ply].moves()) else { break };
        positions.push(positions[ply].play(next));
        moves.push(next);
    }
    (positions, moves)
}
