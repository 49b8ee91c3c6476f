//! Many questions in a row, answered from the solution where it can and else by search.

use super::searched;
use crate::engine::oracle::Lookup;
use crate::engine::{Assessment, Engine};
use crate::rules::{Move, Outcome, Situation};

/// Remembers what it has read of the solution, which changes no answer.
pub struct Advisor<'a> {
    lookup: &'a mut Lookup<'a>,
}

impl Engine {
    /// Lets `work` ask one question after another, which is far cheaper than asking afresh.
    pub fn consult<T>(&self, work: impl Fn(&mut Advisor) -> T) -> T {
        let exact = self.oracle.consult(|lookup| Some(work(&mut Advisor { lookup })));
        exact.unwrap_or_else(|| work(&mut Advisor { lookup: &mut |_| None }))
    }
}

impl Advisor<'_> {
    /// The exact outcome, where the solution gives it at little cost.
    pub fn outcome(&mut self, situation: &Situation) -> Option<Outcome> {
        (self.lookup)(situation.position())
    }

    /// What each of `moves` is worth: exact where it can be, and else by a search of `nodes`.
    /// Estimates come best first. It does not look for the lengths of wins.
    pub fn assess(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        nodes: u32,
    ) -> Vec<(Move, Assessment)> {
        let proven = |&it| Some((it, Assessment::Proven(self.outcome(&situation.play(it))?)));
        let exact: Option<Vec<_>> = moves.iter().map(proven).collect();
        let mut assessed = exact.unwrap_or_else(|| searched(situation.position(), nodes).moves);
        assessed.retain(|(it, _)| moves.contains(it));
        assessed
    }
}
