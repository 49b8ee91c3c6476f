//! Exact outcomes from the solution, and the one place that knows whether they are to be had.

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::rules::{Outcome, Position, Rules};
use crate::solution::{ReadError, Solution};

/// Whether perfect play and exact values are to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PerfectPlay {
    Available,
    /// The game is being solved.
    Coming,
    Unavailable,
    /// The solution does not cover these rules.
    OtherRules,
}

pub(super) type Lookup<'a> = dyn FnMut(Position) -> Option<Outcome> + 'a;

/// Clones share one solution, so whoever watches the file can change it under a running engine.
#[derive(Clone, Default)]
pub struct Oracle(Arc<RwLock<OracleState>>);

#[derive(Default)]
struct OracleState {
    solution: Option<Arc<Solution>>,
    is_being_solved: bool,
}

impl Oracle {
    pub(super) fn new(solution: Solution) -> Self {
        let oracle = Self::default();
        oracle.set_solution(solution);
        oracle
    }

    pub fn set_solution(&self, solution: Solution) {
        self.write().solution = Some(Arc::new(solution));
    }

    pub fn set_being_solved(&self, is_being_solved: bool) {
        self.write().is_being_solved = is_being_solved;
    }

    pub fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        match (rules, &*self.read()) {
            (Rules::All, _) => PerfectPlay::OtherRules,
            (_, OracleState { solution: Some(_), .. }) => PerfectPlay::Available,
            (_, OracleState { is_being_solved: true, .. }) => PerfectPlay::Coming,
            _ => PerfectPlay::Unavailable,
        }
    }

    /// Answers for one position after another, sharing what it has read. There is no answer
    /// without a sound file, or in the long game, which is not solved.
    pub(super) fn consult<T>(&self, work: impl FnOnce(&mut Lookup) -> T) -> T {
        let Some(solution) = self.read().solution.clone() else { return work(&mut |_| None) };
        let mut probe = solution.probe();
        work(&mut |position: Position| {
            let outcome = (position.rules() == Rules::Five).then(|| probe.outcome(position))?;
            outcome.map_err(|fault| self.report(&solution, &fault)).ok()
        })
    }

    /// A failed read costs one answer. Damage retires the solution, unless it is already replaced.
    fn report(&self, solution: &Arc<Solution>, fault: &ReadError) {
        if matches!(fault, ReadError::Io { .. }) {
            tracing::error!("{fault}; this one answer is not exact");
        } else if self.write().solution.take_if(|it| Arc::ptr_eq(it, solution)).is_some() {
            tracing::error!("{fault}; skill 3 plays until `baghchal solve` has replaced it");
        }
    }

    fn read(&self) -> RwLockReadGuard<'_, OracleState> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, OracleState> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}
