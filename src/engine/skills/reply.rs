//! One move by any skill.

use fastrand::Rng;

use super::{Skill, newcomer, perfect, rungs};
use crate::engine::dice::shuffle;
use crate::engine::oracle::Oracle;
use crate::engine::search::{Search, SearchSettings};
use crate::rules::{Move, Situation};

/// The computer's move, and the skill that really chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub chosen: Move,
    pub skill: Skill,
}

pub(in crate::engine) fn reply(
    oracle: &Oracle,
    situation: &Situation,
    skill: Skill,
    variety: u64,
) -> Option<Reply> {
    // The generator's own mixing is too weak for seeds that differ in a bit or two.
    let mut random = Rng::with_seed(variety).fork();
    let position = situation.position();
    let mut moves = situation.moves();
    shuffle(&mut moves, &mut random);
    // A search sees a side that the ban has left with no move only by trying its moves.
    let wins = |&it: &Move| situation.has_history() && situation.play(it).moves().is_empty();
    if let Some(winning) = moves.iter().copied().find(wins) {
        moves = [winning].into_iter().collect();
    }
    let rung = |settings| rungs::choose(settings, situation, &moves);
    let chosen = match skill {
        Skill::Newcomer => newcomer::choose(situation, &mut random),
        Skill::Learner => rung(rungs::LEARNER),
        Skill::Lookout => rung(rungs::LOOKOUT),
        Skill::Improver => rung(rungs::IMPROVER),
        Skill::Regular => Search::new(SearchSettings::REGULAR).choose(situation, &moves),
        Skill::Tactician => rung(rungs::tactician(position.turn())),
        Skill::Planner => rung(rungs::planner(position.turn())),
        Skill::Veteran => rung(rungs::veteran(position.turn())),
        Skill::Expert => Search::new(SearchSettings::EXPERT).choose(situation, &moves),
        Skill::Perfect => match oracle.consult(|it| perfect::choose(it, situation, &moves)) {
            None => return reply(oracle, situation, Skill::Expert, variety),
            chosen => chosen,
        },
    };
    Some(Reply { chosen: chosen?, skill })
}
