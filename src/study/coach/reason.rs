//! Why one move is worse than another: a proof, a rule of thumb, or nothing simple.

use crate::engine::Advisor;
use crate::rules::{Move, Side, Situation, Value};
use crate::study::tactics::{Aim, GoalSearch, Idea, Proof, RuleOfThumb};

/// The positions that the search for one aim may visit.
const ALLOWANCE: u32 = 40_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent's aim can be forced after the move, and not after the better one even with a
    /// move more. Or the mover's own aim, the other way round.
    Proof(Proof),
    /// The better move follows this rule better.
    Rule(RuleOfThumb),
    Deep,
}

impl Reason {
    pub fn into_proof(self) -> Option<Proof> {
        if let Self::Proof(proof) = self { Some(proof) } else { None }
    }

    pub fn idea(&self) -> Option<Idea> {
        match self {
            Self::Proof(proof) => Some(proof.idea()),
            Self::Rule(rule) => Some(rule.idea()),
            Self::Deep => None,
        }
    }
}

/// The aims worth a search, each group with the most moves that it may take. The plainest are first.
pub(super) fn aims(situation: &Situation) -> [(Vec<Aim>, u8); 3] {
    let position = situation.position();
    let most = position.rules().captures_to_win().min(position.taken() + 3);
    let takes = (position.taken() + 1..=most).map(Aim::Take);
    let fortress = (!situation.bans_repeats()).then_some(Aim::Fortress);
    let holds = (1..=3).rev().flat_map(|count| [Aim::Trap(count), Aim::Seal(count)]);
    [
        ([Aim::Win].into_iter().chain(takes).collect(), 5),
        (Vec::from_iter(fortress), 4),
        (holds.collect(), 3),
    ]
}

/// The shortest proof that `played` is worse than one of `better`, and that move.
pub(super) fn prove(
    situation: &Situation,
    played: Move,
    better: &[Move],
    (aims, most): &(Vec<Aim>, u8),
    advisor: &mut Advisor,
) -> Option<(Move, Reason)> {
    let mut searches = Vec::from_iter(aims.iter().map(|&aim| GoalSearch::limited(aim, ALLOWANCE)));
    for within in 0..=*most {
        for search in &mut searches {
            for &rival in better {
                let is_movers = search.aim().side() == situation.turn();
                let (with, without) = if is_movers { (rival, played) } else { (played, rival) };
                if search.fewest(&situation.play(with), within) == Ok(Some(within))
                    && search.forces(&situation.play(without), within + 1) == Ok(false)
                    && let Some(proof) = sound_proof(search, situation, with, within, advisor)
                {
                    return Some((rival, Reason::Proof(proof)));
                }
            }
        }
    }
    None
}

/// A goat that can be won only by giving up the result proves nothing, so the line must keep it.
pub(super) fn sound_proof(
    search: &mut GoalSearch,
    situation: &Situation,
    first: Move,
    most: u8,
    advisor: &mut Advisor,
) -> Option<Proof> {
    let mut value = |situation: Situation| advisor.outcome(&situation).map(|it| it.value);
    let promised = value(situation.play(first));
    let worth = |value: Value, side: Side| match value {
        Value::Win(winner) => 2 * u8::from(winner == side),
        Value::Draw => 1,
    };
    Proof::find(search, situation, first, most, |at, next| {
        let kept = promised.and_then(|_| value(at.play(next))).zip(promised);
        kept.is_none_or(|(kept, promised)| worth(kept, at.turn()) >= worth(promised, at.turn()))
    })
}

/// The plainest rule of thumb that one of `better` follows better than `played`, and that move.
pub(super) fn advise(
    situation: &Situation,
    played: Move,
    better: &[Move],
) -> Option<(Move, Reason)> {
    let position = situation.position();
    RuleOfThumb::ALL.into_iter().find_map(|rule| {
        let rival = better.iter().find(|&&it| rule.prefers(position, it, played))?;
        Some((*rival, Reason::Rule(rule)))
    })
}
