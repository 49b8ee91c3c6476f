//! One move by any skill.

use fastrand::Rng;

use super::{Skill, newcomer, perfect, rungs};
use crate::engine::oracle::Oracle;
use crate::engine::search::{Ban, Search, SearchSettings};
use crate::rules::{Move, Position};

/// The computer's move, and the skill that really chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub chosen: Move,
    pub skill: Skill,
}

pub(in crate::engine) fn reply(
    oracle: &Oracle,
    position: Position,
    skill: Skill,
    variety: u64,
    ban: Option<&Ban>,
) -> Option<Reply> {
    // The generator's own mixing is too weak for seeds that differ in a bit or two.
    let mut random = Rng::with_seed(variety).fork();
    let allowed = ban.map_or_else(|| position.moves(), |ban| ban.allowed_moves(position));
    let mut moves = allowed.clone();
    random.shuffle(&mut moves);
    if let Some(winning) = ban.and_then(|ban| ban.win_at_once(position, &moves)) {
        moves = [winning].into_iter().collect();
        if skill != Skill::Perfect {
            return Some(Reply { chosen: winning, skill });
        }
    }
    let rung = |settings| rungs::choose(settings, position, &moves, ban);
    let chosen = match skill {
        Skill::Newcomer => newcomer::choose(position, &allowed, &mut random),
        Skill::Learner => rung(rungs::LEARNER),
        Skill::Lookout => rung(rungs::LOOKOUT),
        Skill::Improver => rung(rungs::IMPROVER),
        Skill::Regular => Search::choose(SearchSettings::REGULAR, position, &moves, ban),
        Skill::Tactician => rung(rungs::tactician(position.turn())),
        Skill::Planner => rung(rungs::planner(position.turn())),
        Skill::Veteran => rung(rungs::veteran(position.turn())),
        Skill::Expert => Search::choose(SearchSettings::EXPERT, position, &moves, ban),
        Skill::Perfect => match perfect::choose(oracle, position, &moves, ban) {
            None => return reply(oracle, position, Skill::Expert, variety, ban),
            chosen => chosen,
        },
    };
    Some(Reply { chosen: chosen?, skill })
}
