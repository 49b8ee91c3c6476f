//! The search, its evaluation, and the skills. `docs/engine.md` has the method and the figures.

mod analysis;
mod assessment;
#[cfg(feature = "workshop")]
mod fit;
mod fitted;
mod heuristic;
mod network;
mod newcomer;
mod oracle;
mod perfect;
mod proof;
mod score;
mod search;
mod skill;
pub(crate) mod sparring;
#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;
pub(crate) use assessment::Assessment;
#[cfg(feature = "workshop")]
pub(crate) use fit::Lessons;
pub(crate) use skill::Skill;

use fastrand::Rng;

use crate::rules::{Move, Position};
use crate::solution::Solution;
use oracle::Oracle;
use search::Style;

/// The computer's move, and the level that really chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub(crate) chosen: Move,
    pub(crate) skill: Skill,
}

/// Plays and analyses. No call leaves anything behind for the next.
#[derive(Default)]
pub(crate) struct Engine {
    oracle: Oracle,
}

impl Engine {
    pub(crate) fn with_solution(solution: Solution) -> Self {
        Self { oracle: Oracle::new(solution) }
    }

    /// False too once the file has been found damaged.
    pub(crate) fn has_solution(&self) -> bool {
        self.oracle.is_available()
    }

    /// A pure function of its arguments; `variety` picks among moves that are nearly equal.
    /// `None` when the game is over.
    pub(crate) fn reply(&self, position: Position, skill: Skill, variety: u64) -> Option<Reply> {
        // The generator's own mixing is too weak for seeds that differ in a bit or two.
        let mut random = Rng::with_seed(variety).fork();
        let mut moves = position.moves();
        random.shuffle(&mut moves);
        let chosen = match skill {
            Skill::Newcomer => newcomer::choose(position, &mut random),
            Skill::Regular => Style::REGULAR.choose(position, &moves),
            Skill::Expert => Style::EXPERT.choose(position, &moves),
            Skill::Perfect => match perfect::choose(&self.oracle, position, &moves) {
                None => return self.reply(position, Skill::Expert, variety),
                chosen => chosen,
            },
        };
        Some(Reply { chosen: chosen?, skill })
    }
}
