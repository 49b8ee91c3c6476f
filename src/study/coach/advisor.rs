//! Where the coach gets its values: the solution if there is one, and else the search.

use super::ranking::{Candidate, rank};
use crate::engine::{Assessment, Engine};
use crate::rules::{Move, Outcome, Position};

/// Remembers what it has read of the solution, which changes no answer.
pub(super) struct Advisor<'a> {
    engine: &'a Engine,
    lookup: &'a mut dyn FnMut(Position) -> Option<Outcome>,
}

impl Advisor<'_> {
    pub(super) fn ask<T>(engine: &Engine, work: impl Fn(&mut Advisor) -> T) -> T {
        let exact = engine.consult(|lookup| work(&mut Advisor { engine, lookup }));
        exact.unwrap_or_else(|| work(&mut Advisor { engine, lookup: &mut |_| None }))
    }

    pub(super) fn outcome(&mut self, position: Position) -> Option<Outcome> {
        (self.lookup)(position)
    }

    /// `moves`, best first. Without the solution a search of `nodes` judges them.
    pub(super) fn rank(
        &mut self,
        position: Position,
        moves: &[Move],
        nodes: u32,
    ) -> Vec<Candidate> {
        let proven =
            |&legal| Some((legal, Assessment::Proven(self.outcome(position.play(legal))?)));
        let exact: Option<Vec<_>> = moves.iter().map(proven).collect();
        let mut assessed = exact.unwrap_or_else(|| self.engine.assess_moves(position, nodes));
        assessed.retain(|(legal, _)| moves.contains(legal));
        rank(position, assessed)
    }
}
