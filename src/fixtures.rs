//! Positions and games for the crate's own tests.

use crate::rules::{Move, Outcome, Point, Position, Rules, Setup, Side, Value};
use crate::solution::Solution;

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

/// From `values.tsv`: positions with their true outcome, and the true outcome after each move.
/// It gives no plies while goats are in hand, even for a finished game.
pub(crate) fn reference_values() -> impl Iterator<Item = (Position, Outcome, Vec<(Move, Outcome)>)>
{
    let outcome =
        |name: &str, plies: &str| Outcome { value: value(name), plies: plies.parse().ok() };
    rows(include_str!("../tests/data/values.tsv")).map(move |(position, cells)| {
        let after = |entry: &str| match entry.split(':').collect::<Vec<_>>()[..] {
            [name, value, plies] => Some((legal_move(position, name), outcome(value, plies))),
            _ => None,
        };
        (position, outcome(cells[0], cells[1]), cells[2].split(' ').filter_map(after).collect())
    })
}

/// From `hard-positions.tsv`: positions that the network never saw, each with its value and the
/// moves that keep it.
pub(crate) fn hard_positions() -> impl Iterator<Item = (Position, Value, Vec<Move>)> {
    rows(include_str!("../tests/data/hard-positions.tsv")).map(|(position, cells)| {
        let right = cells[1].split(' ').map(|name| legal_move(position, name)).collect();
        (position, value(cells[0]), right)
    })
}

pub(crate) fn legal_move(position: Position, name: &str) -> Move {
    position.check(name.parse().unwrap()).unwrap()
}

/// A value as the tables name it.
pub(crate) fn value(name: &str) -> Value {
    match name {
        "goat" => Value::Win(Side::Goat),
        "tiger" => Value::Win(Side::Tiger),
        "draw" => Value::Draw,
        _ => panic!("{name} is not a value"),
    }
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

/// The full solution, for the ignored tests.
pub(crate) fn solved_for_tests() -> &'static Solution {
    static SOLVED: std::sync::LazyLock<Solution> = std::sync::LazyLock::new(|| {
        let path = std::env::var_os("BAGHCHAL_SOLUTION")
            .expect("set BAGHCHAL_SOLUTION to a file that `baghchal solve` has written");
        Solution::open(path.as_ref()).unwrap_or_else(|error| panic!("{error}"))
    });
    &SOLVED
}
