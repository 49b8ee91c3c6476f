//! Draws the drills: for each side, endings to win and endings to hold.

use fastrand::Rng;

use super::games::shuffled_game;
use crate::rules::{Position, Side};
use crate::solution::{Probe, ReadError, Solution};
use crate::study::puzzle::audit::{self, AuditFailure};
use crate::study::puzzle::{Drill, Exercise, Task};

const DRILLS: [Drill; 6] = [
    Drill::Win { par: 4 },
    Drill::Draw { moves: 6 },
    Drill::Win { par: 6 },
    Drill::Win { par: 9 },
    Drill::Draw { moves: 12 },
    Drill::Win { par: 14 },
];

/// The lines of `drills.txt`.
pub(crate) fn draw_drills(solution: &Solution, seed: u64) -> Result<Vec<String>, ReadError> {
    let (mut random, mut probe, mut lines) = (Rng::with_seed(seed), solution.probe(), Vec::new());
    for drill in DRILLS {
        for side in [Side::Goat, Side::Tiger] {
            'games: loop {
                for position in shuffled_game(&mut random) {
                    if position.turn() == side && fits(position, drill, &mut probe)? {
                        lines.push(Exercise { position, task: Task::Drill(drill) }.to_string());
                        break 'games;
                    }
                }
            }
        }
    }
    Ok(lines)
}

/// A quiet ending in which most moves fail.
fn fits(position: Position, drill: Drill, probe: &mut Probe) -> Result<bool, ReadError> {
    if position.in_hand() > 0 || !position.threatened_goats().is_empty() {
        return Ok(false);
    }
    match audit::drill(position, drill, probe) {
        Err(AuditFailure::Unreadable(error)) => return Err(error),
        Err(_) => return Ok(false),
        Ok(()) => {}
    }
    Ok(position.moves().len() >= 4
        && 2 * audit::moves_keeping(position, probe)? <= position.moves().len())
}
