//! A solve that is checked by the ordinary move generator.

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::positions;
use crate::rules::{Outcome, Position, Rules};
use crate::solution::{LongGameSolver, outcome_from_children};

/// So many uniformly drawn positions are checked, beside those that were asked about.
const UNIFORM: usize = 100_000;

/// The outcomes of some positions and of their children.
pub(crate) struct Truth(FxHashMap<Position, Outcome>);

pub(crate) struct CheckedSolve {
    pub(crate) solver: LongGameSolver,
    pub(crate) truth: Truth,
    pub(crate) checked: usize,
}

#[derive(Debug, thiserror::Error)]
#[error("the outcome of {0:?} does not follow from its children's")]
pub(crate) struct Inconsistency(Position);

impl CheckedSolve {
    /// The truth covers `positions`.
    pub(crate) fn solve(
        rules: Rules,
        mut positions: Vec<Position>,
        random: &mut Rng,
    ) -> Result<Self, Inconsistency> {
        let uniform = std::iter::repeat_with(|| positions::uniform(rules, random)).flatten();
        positions.extend(uniform.take(UNIFORM));
        positions.sort_unstable();
        positions.dedup();
        let all: Vec<_> = positions.iter().copied().flat_map(positions::with_children).collect();
        let solver = LongGameSolver::solve(rules, &all);
        let truth = Truth(all.into_iter().zip(solver.outcomes.iter().copied()).collect());
        match positions.iter().find(|&&it| {
            outcome_from_children(it, |child| truth.outcome(child)) != truth.outcome(it)
        }) {
            Some(&position) => Err(Inconsistency(position)),
            None => Ok(Self { solver, truth, checked: positions.len() }),
        }
    }
}

impl Truth {
    pub(super) fn outcome(&self, position: Position) -> Outcome {
        self.0[&position]
    }
}
