//! The search, its evaluation, and the skills.

mod analysis;
mod heuristic;
mod score;
mod search;
mod skill;
mod table;

pub(crate) use analysis::{Analysis, Assessment};
pub(crate) use skill::Skill;

use crate::rules::{Move, Position};

/// The computer's move, and the level that really chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub(crate) chosen: Move,
    pub(crate) skill: Skill,
}

/// Plays and analyses. It keeps nothing between calls.
#[derive(Debug, Default)]
pub(crate) struct Engine {}

impl Engine {
    pub(crate) fn has_solution(&self) -> bool {
        false
    }

    /// A pure function of its arguments; `variety` picks among equal moves.
    /// `None` when the game is over.
    pub(crate) fn reply(&self, position: Position, skill: Skill, variety: u64) -> Option<Reply> {
        let mut random = fastrand::Rng::with_seed(variety);
        let mut moves = position.moves();
        random.shuffle(&mut moves);
        let (skill, nodes, depth) = match skill {
            Skill::Newcomer => (skill, 1_000, 1),
            Skill::Regular => (skill, 20_000, 3),
            Skill::Expert | Skill::Perfect => (Skill::Expert, 400_000, search::MAX_DEPTH),
        };
        let mut search = search::Search::new(heuristic::Heuristic, nodes);
        let (chosen, _) = search.best_of(position, &moves, search::Limit { nodes, depth })?;
        Some(Reply { chosen, skill })
    }
}
