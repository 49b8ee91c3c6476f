//! One move by any skill.

use fastrand::Rng;

use super::{Skill, newcomer, perfect, rungs};
use crate::engine::dice::shuffle;
use crate::engine::eval::fitted;
use crate::engine::eval::score::{SURE, Score, for_side};
use crate::engine::oracle::Oracle;
use crate::engine::search::{Search, SearchSettings};
use crate::rules::{Move, Situation};

/// From this score on a side expects to win.
const AHEAD: Score = SURE / 4;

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
    // Under the ban no one can go round in circles.
    let may_stall = position.in_hand() == 0 && !situation.bans_repeats() && moves.len() > 1;
    let lead = || for_side(position.turn(), fitted::evaluate(position.canonical()));
    let restless = |settings: SearchSettings, step| match may_stall && lead() > AHEAD {
        true => settings.restless(variety as u32, step),
        false => settings,
    };
    let rung = |settings| rungs::choose(settings, situation, &moves);
    let search = |settings| Search::new(settings).choose(situation, &moves);
    // Each step keeps the noise below what that skill makes of a goat, or of a won position.
    let chosen = match skill {
        Skill::Newcomer => newcomer::choose(situation, &mut random),
        Skill::Learner => rung(rungs::LEARNER),
        Skill::Lookout => rung(rungs::LOOKOUT),
        Skill::Improver => rung(rungs::IMPROVER),
        Skill::Regular => search(restless(SearchSettings::REGULAR, 14)),
        Skill::Tactician => rung(restless(rungs::tactician(position.turn()), 12)),
        Skill::Planner => rung(restless(rungs::planner(position.turn()), 16)),
        Skill::Veteran => rung(restless(rungs::veteran(position.turn()), 32)),
        Skill::Expert if may_stall && lead() > SURE => search(SearchSettings::EXPERT_FINISHING),
        Skill::Expert => search(SearchSettings::EXPERT),
        Skill::Perfect => match oracle.consult(|it| perfect::choose(it, situation, &moves)) {
            None => return reply(oracle, situation, Skill::Expert, variety),
            chosen => chosen,
        },
    };
    Some(Reply { chosen: chosen?, skill })
}
