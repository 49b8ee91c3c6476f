//! The search, its evaluation, and the skills. `docs/engine.md` has the method and the figures.

mod analysis;
mod assessment;
pub mod dice;
pub mod eval;
pub mod matches;
mod move_values;
mod oracle;
mod search;
mod skills;
#[cfg(test)]
pub mod tests;

pub use analysis::Advisor;
pub use assessment::Assessment;
pub use move_values::Analysis;
pub use oracle::{Oracle, PerfectPlay};
pub use skills::{Reply, Skill};

use crate::rules::{Outcome, Position, Rules, Situation};
use crate::solution::Solution;
use search::{Search, SearchSettings};

/// Plays and analyses. No call leaves anything behind for the next.
#[derive(Default)]
pub struct Engine {
    oracle: Oracle,
}

impl From<Oracle> for Engine {
    fn from(oracle: Oracle) -> Self {
        Self { oracle }
    }
}

impl Engine {
    pub fn with_solution(solution: Solution) -> Self {
        Oracle::new(solution).into()
    }

    pub fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        self.oracle.perfect_play(rules)
    }

    /// The solution's word on `position`, with repeats allowed. `None` without perfect play.
    pub fn outcome(&self, position: Position) -> Option<Outcome> {
        self.oracle.consult(|lookup| lookup(position))
    }

    /// A pure function of its arguments; `variety` picks among moves that are nearly equal, and
    /// should grow by one with each round.
    /// `None` when the game is over.
    pub fn reply(&self, situation: &Situation, skill: Skill, variety: u64) -> Option<Reply> {
        skills::reply(&self.oracle, situation, skill, variety)
    }
}

/// Searches `position` as skill 3 does, and counts the nodes.
pub fn expert_nodes(position: Position) -> u32 {
    let mut search = Search::new(SearchSettings::EXPERT);
    search.score(&position.into());
    search.nodes()
}
