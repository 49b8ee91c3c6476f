//! Exact outcomes in bulk, read off a solve as its layers pass.

use super::{Placement, Sliding};
use crate::rules::{GOATS, Position, Side};
use crate::rules::{Outcome, Value};
use crate::solution::index::classes::{CLASS_COUNT, CLASSES};
use crate::solution::index::layer::Aim;

/// The outcome of each five-capture position. It takes a whole solve, however few they are.
pub(crate) fn label(positions: &[Position]) -> Vec<Outcome> {
    let sliding = Sliding::solve();
    let index = |position: Position| {
        CLASSES.index(CLASSES.orientation(position.tigers()), position.goats())
    };
    // By round and class, the positions' numbers.
    let mut waiting = vec![vec![Vec::new(); CLASS_COUNT]; GOATS.into()];
    let mut outcomes = Vec::with_capacity(positions.len());
    for (number, &position) in positions.iter().enumerate() {
        let (class, turn) = (CLASSES.orientation(position.tigers()).class(), position.turn());
        outcomes.push(match position.winner() {
            Some(winner) => Outcome { value: Value::Win(winner), plies: Some(0) },
            None if position.in_hand() == 0 => {
                sliding.distance(class, turn, index(position)).outcome(turn)
            }
            None => {
                let round = position.in_hand() - u8::from(turn == Side::Goat);
                waiting[usize::from(round)][class].push(number);
                Outcome { value: Value::Draw, plies: None }
            }
        });
    }
    let mut placement = Placement::default();
    for aim in Aim::BOTH {
        placement.start(&sliding, aim);
        for round in &waiting {
            let decided = placement.step_back(|solved| {
                let is_decided = |&number: &usize| {
                    let plane = match positions[number].turn() {
                        Side::Goat => solved.goats_to_move,
                        Side::Tiger => solved.tigers_to_move,
                    };
                    plane.get(index(positions[number])) != aim.is_met_by(Value::Draw)
                };
                round[solved.class].iter().copied().filter(is_decided).collect::<Vec<_>>()
            });
            let winner = if aim == Aim::Win { Side::Tiger } else { Side::Goat };
            for number in decided.into_iter().flatten() {
                outcomes[number].value = Value::Win(winner);
            }
        }
    }
    outcomes
}
