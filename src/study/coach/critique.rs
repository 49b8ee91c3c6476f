//! Which of a position's ranked moves get a mark.

use super::effort::Effort;
use super::ranking::{Candidate, Stakes};
use super::reason::Reason;
use super::standing::plies;
use crate::engine::Advisor;
use crate::rules::{Move, Side, Situation};

/// The thousandths of the chances that a move must cost before the coach looks for a fault in it:
/// when it gives a goat, when it passes one by, and otherwise.
const COST_OF_GIFT: i16 = -30;
const COST_OF_MISS: i16 = 20;
const COST_ALONE: i16 = 150;

const MOST_BETTER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It changes the value.
    Mistake,
    /// It keeps the value, and a proof or a rule of thumb speaks against it.
    Inaccuracy,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Critique {
    pub flaw: Flaw,
    pub reason: Reason,
    /// None of them would be marked. There is at least one, and the reason is about the first.
    pub better: Vec<Candidate>,
}

impl Critique {
    /// Of the move at `place` among `candidates`, which are ranked.
    pub(super) fn among(
        situation: &Situation,
        candidates: &[Candidate],
        place: usize,
        effort: Effort,
        advisor: &mut Advisor,
    ) -> Option<Self> {
        let (mover, played) = (situation.turn(), candidates[place]);
        let is_mistake = played.loses_value(&candidates[0], mover);
        let is_better = |&rival: &usize| {
            // A goat is offered only where the best move offers one.
            candidates[rival].stakes >= candidates[0].stakes.min(Stakes::Quiet)
                && (is_mistake || outdoes(&candidates[rival], &played, mover))
                && !is_suspect(candidates, rival, mover)
        };
        let mut better = Vec::from_iter((0..place).filter(is_better).map(|it| candidates[it]));
        let (rival, reason) =
            Reason::find(situation, candidates, played, &better, effort, advisor)?;
        if let Reason::Rule(rule) = reason {
            better.retain(|it| rule.prefers(situation.position(), it.made, played.made));
        }
        better.sort_by_key(|it| it.made != rival);
        better.truncate(MOST_BETTER);
        let flaw = if is_mistake { Flaw::Mistake } else { Flaw::Inaccuracy };
        Some(Self { flaw, reason, better })
    }
}

pub(super) fn passes_among(
    situation: &Situation,
    candidates: &[Candidate],
    made: Move,
    effort: Effort,
    advisor: &mut Advisor,
) -> bool {
    candidates.iter().position(|it| it.made == made).is_some_and(|place| {
        !candidates[place].loses_value(&candidates[0], situation.turn())
            && Critique::among(situation, candidates, place, effort, advisor).is_none()
    })
}

/// Whether `rival`, which ranks higher, is so far ahead that the coach should look for a reason.
pub(super) fn outdoes(rival: &Candidate, played: &Candidate, mover: Side) -> bool {
    let gain = rival.chances.thousandths(mover) - played.chances.thousandths(mover);
    match rival.stakes {
        _ if plies(played.after).is_some() && played.after == rival.after => false,
        stakes if stakes < played.stakes || played.stakes == Stakes::WinsGame => false,
        stakes if stakes == played.stakes => gain >= COST_ALONE,
        Stakes::WinsGame => true,
        Stakes::WinsGoat | Stakes::TakesGoat => gain >= COST_OF_MISS,
        _ => gain >= COST_OF_GIFT,
    }
}

/// Only such a move is ever marked, so any other is safe to suggest.
pub(super) fn is_suspect(candidates: &[Candidate], place: usize, mover: Side) -> bool {
    let played = &candidates[place];
    !played.holds(&candidates[0], mover)
        || candidates[..place].iter().any(|rival| outdoes(rival, played, mover))
}
