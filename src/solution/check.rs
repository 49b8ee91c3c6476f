//! Checks an outcome by other means than the solver's.

use crate::rules::{Outcome, Position, Value};

/// The outcome by the ordinary move generator, from those of the children.
pub fn outcome_from_children(
    position: Position,
    outcome: impl FnMut(Position) -> Outcome,
) -> Outcome {
    if let Some(winner) = position.winner() {
        return Outcome { value: Value::Win(winner), plies: Some(0) };
    }
    let liking = |child: &Outcome| match child.value {
        Value::Win(side) if side == position.turn() => (2, -i32::from(child.plies.unwrap_or(0))),
        Value::Draw => (1, 0),
        Value::Win(_) => (0, i32::from(child.plies.unwrap_or(0))),
    };
    let children = position.moves().into_iter().map(|made| position.play(made));
    let best = children.map(outcome).max_by_key(liking).expect("an unfinished game has moves");
    let plies = best.plies.filter(|_| position.in_hand() == 0).map(|plies| plies + 1);
    Outcome { value: best.value, plies }
}
