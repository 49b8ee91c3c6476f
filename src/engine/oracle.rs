//! Exact outcomes from the solution file, for as long as there is a sound one.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::rules::Outcome;
use crate::rules::{Move, Position, Rules};
use crate::solution::Solution;

/// Whether perfect play and exact values are to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PerfectPlay {
    Available,
    /// The game is being solved.
    Coming,
    Unavailable,
    /// The solution does not cover these rules.
    OtherRules,
}

#[derive(Default)]
pub(crate) struct Oracle {
    solution: Option<Solution>,
    damaged: AtomicBool,
}

impl Oracle {
    pub(super) fn new(solution: Solution) -> Self {
        Self { solution: Some(solution), damaged: AtomicBool::new(false) }
    }

    pub(super) fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        match (rules, self.sound_solution()) {
            (Rules::All, _) => PerfectPlay::OtherRules,
            (Rules::Five, Some(_)) => PerfectPlay::Available,
            (Rules::Five, None) => PerfectPlay::Unavailable,
        }
    }

    fn sound_solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|_| !self.damaged.load(Ordering::Relaxed))
    }

    /// `None` without a sound file, and in the long game, which is not solved.
    pub(super) fn outcomes(
        &self,
        positions: impl IntoIterator<Item = Position>,
    ) -> Option<Vec<Outcome>> {
        let mut probe = self.sound_solution()?.probe();
        let mut outcomes = Vec::new();
        for position in positions {
            if position.rules() != Rules::Five {
                return None;
            }
            match probe.outcome(position) {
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
