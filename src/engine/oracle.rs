//! Exact outcomes from the solution file, for as long as there is a sound one.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::rules::{Move, Position, Rules};
use crate::solution::{Outcome, Solution};

#[derive(Default)]
pub(super) struct Oracle {
    solution: Option<Solution>,
    damaged: AtomicBool,
}

impl Oracle {
    pub(super) fn new(solution: Solution) -> Self {
        Self { solution: Some(solution), damaged: AtomicBool::new(false) }
    }

    pub(super) fn is_available(&self) -> bool {
        self.sound_solution().is_some()
    }

    fn sound_solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| !self.damaged.load(Ordering::Relaxed))
    }

    /// `None` without a sound file, and in the long game, which is not solved.
    pub(super) fn outcomes(
        &self,
        positions: impl IntoIterator<Item = Position>,
    ) -> Option<Vec<Outcome>> {
        let mut prober = self.sound_solution()?.prober();
        let mut outcomes = Vec::new();
        for position in positions {
            if position.rules() != Rules::Five {
                return None;
            }
            match prober.outcome(position) {
                Ok(outcome) => outcomes.push(outcome),
                Err(damage) => {
                    self.damaged.store(true, Ordering::Relaxed);
                    tracing::error!("{damage}; skill 3 plays in place of skill 4");
                    return None;
                }
            }
        }
        Some(outcomes)
    }

    pub(super) fn after_each(&self, position: Position, moves: &[Move]) -> Option<Vec<Outcome>> {
        self.outcomes(moves.iter().map(|&legal| position.play(legal)))
    }
}
