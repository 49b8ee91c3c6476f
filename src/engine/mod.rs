//! The search, its evaluation, and the skills. `docs/engine.md` has the method and the figures.

mod analysis;
mod assessment;
pub(crate) mod eval;
mod newcomer;
mod oracle;
mod perfect;
mod search;
mod skill;
pub(crate) mod sparring;
#[cfg(test)]
pub(crate) mod tests;
mod win_length;

pub(crate) use analysis::Analysis;
pub(crate) use assessment::Assessment;
pub(crate) use oracle::{Oracle, PerfectPlay};
pub(crate) use skill::Skill;

use fastrand::Rng;

use crate::rules::{Move, Position, Rules};
use crate::solution::Solution;
use search::SearchSettings;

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

impl From<Oracle> for Engine {
    fn from(oracle: Oracle) -> Self {
        Self { oracle }
    }
}

impl Engine {
    pub(crate) fn with_solution(solution: Solution) -> Self {
        Oracle::new(solution).into()
    }

    pub(crate) fn perfect_play(&self, rules: Rules) -> PerfectPlay {
        self.oracle.perfect_play(rules)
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
            Skill::Regular => SearchSettings::REGULAR.choose(position, &moves),
            Skill::Expert => SearchSettings::EXPERT.choose(position, &moves),
            Skill::Perfect => match perfect::choose(&self.oracle, position, &moves) {
                None => return self.reply(position, Skill::Expert, variety),
                chosen => chosen,
            },
        };
        Some(Reply { chosen: chosen?, skill })
    }
}
