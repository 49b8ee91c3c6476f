mod analysis;
mod ban;
mod perfect;
mod skills;

use crate::fixtures::rows;
use crate::rules::{Move, Position, Side};
use crate::rules::{Outcome, Value};

/// Positions with their true outcome, and the true outcome after each move.
pub(crate) fn reference_values() -> impl Iterator<Item = (Position, Outcome, Vec<(Move, Outcome)>)>
{
    rows(include_str!("../../../tests/data/values.tsv")).map(|(position, cells)| {
        let after = |entry: &str| match entry.split(':').collect::<Vec<_>>()[..] {
            [name, value, plies] => Some((legal(position, name), outcome(value, plies))),
            _ => None,
        };
        (position, outcome(cells[0], cells[1]), cells[2].split(' ').filter_map(after).collect())
    })
}

/// Positions that the network never saw, each with the moves that keep its value.
fn hard_positions() -> impl Iterator<Item = (Position, Vec<Move>)> {
    rows(include_str!("../../../tests/data/hard-positions.tsv")).map(|(position, cells)| {
        let right = cells[1].split(' ').map(|name| legal(position, name)).collect();
        (position, right)
    })
}

fn legal(position: Position, name: &str) -> Move {
    position.check(name.parse().unwrap()).unwrap()
}

fn outcome(value: &str, plies: &str) -> Outcome {
    let value = match value {
        "goat" => Value::Win(Side::Goat),
        "tiger" => Value::Win(Side::Tiger),
        _ => Value::Draw,
    };
    Outcome { value, plies: plies.parse().ok() }
}
