//! Why one move is worse than another: a proof, a rule of thumb, or nothing simple.

use super::effort::Effort;
use super::ranking::{Candidate, Stakes};
use crate::engine::Advisor;
use crate::rules::{Move, Position, Side, Situation, Value};
use crate::study::tactics::features::safe_moves;
use crate::study::tactics::{Aim, GoalSearch, Idea, Proof, RuleOfThumb};

/// A capture or a win that is further off says less than a near fortress, seal or trap.
const NEAR_MOVES: u8 = 3;
/// A proof is looked for against so many of the better moves.
const MOST_RIVALS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The opponent's aim can be forced after the move, and not after the better one even with a
    /// move more. Or the mover's own aim, the other way round.
    Proof(Proof),
    /// Following this rule leads to the better move.
    Rule(RuleOfThumb),
    Deep,
}

impl Reason {
    /// Why `played` is worse than one of `better`, and that move. `candidates` are all the moves,
    /// ranked. Only a mistake can be deep.
    pub(super) fn find(
        situation: &Situation,
        candidates: &[Candidate],
        played: Candidate,
        better: &[Candidate],
        effort: Effort,
        advisor: &mut Advisor,
    ) -> Option<(Move, Self)> {
        let rivals = Vec::from_iter(better.iter().take(MOST_RIVALS).map(|it| it.made));
        let (first, position) = (*rivals.first()?, situation.position());
        let is_mistake = played.loses_value(&candidates[0], position.turn());
        let [decisive, lasting @ ..] = aims(situation);
        let near = (decisive.0.clone(), NEAR_MOVES);
        let mut proof = |aims| prove(situation, played.made, &rivals, aims, effort, advisor);
        // A move that keeps the value and takes or gives a goat is wrong only by the count of goats.
        let is_about_goats =
            played.made.captured().is_some() || better.iter().all(|it| it.stakes != played.stakes);
        if is_about_goats && !is_mistake {
            return proof(&decisive);
        }
        let advice = || {
            sound_rules(situation, candidates).into_iter().find_map(|(rule, chosen)| {
                let follows =
                    |it: &Move| chosen.contains(it) && rule.prefers(position, *it, played.made);
                Some((better.iter().map(|it| it.made).find(follows)?, Self::Rule(rule)))
            })
        };
        let found = [&near].into_iter().chain(&lasting).chain([&decisive]).find_map(proof);
        found.or_else(advice).or(is_mistake.then_some((first, Self::Deep)))
    }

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
fn prove(
    situation: &Situation,
    played: Move,
    better: &[Move],
    (aims, most): &(Vec<Aim>, u8),
    effort: Effort,
    advisor: &mut Advisor,
) -> Option<(Move, Reason)> {
    let mut searches =
        Vec::from_iter(aims.iter().map(|&aim| GoalSearch::limited(aim, effort.proof)));
    for within in 0..=*most {
        for search in &mut searches {
            for &rival in better {
                let is_movers = search.aim().side() == situation.turn();
                let (with, without) = if is_movers { (rival, played) } else { (played, rival) };
                let [with_it, without_it] = [with, without].map(|it| situation.play(it));
                if !is_ruled_out(search.aim(), &with_it, advisor)
                    && search.fewest(&with_it, within) == Ok(Some(within))
                    && (is_ruled_out(search.aim(), &without_it, advisor)
                        || search.forces(&without_it, within + 1) == Ok(false))
                    && let Some(proof) = sound_proof(search, situation, with, within, advisor)
                    && proof.lasts()
                {
                    return Some((rival, Reason::Proof(proof)));
                }
            }
        }
    }
    None
}

/// Whether the aim is to win the game, and the solution says that it cannot be won.
fn is_ruled_out(aim: Aim, situation: &Situation, advisor: &mut Advisor) -> bool {
    [Aim::Win, Aim::Take(situation.position().rules().captures_to_win())].contains(&aim)
        && advisor.outcome(situation).is_some_and(|it| it.value != Value::Win(aim.side()))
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

/// The rules of thumb that fit here, each with the moves that it picks. With twenty rules one nearly
/// always favours a given move, so at least half of its picks must be no mistake. Those with no
/// mistaken pick come first.
pub(super) fn sound_rules(
    situation: &Situation,
    candidates: &[Candidate],
) -> Vec<(RuleOfThumb, Vec<Move>)> {
    let position = situation.position();
    // Where a goat must fall, a count made before the capture means nothing.
    let must_give = position.turn() == Side::Goat && safe_moves(position).next().is_none();
    let fits =
        |&rule: &RuleOfThumb| rule.applies(position) && (!must_give || rule == RuleOfThumb::Gambit);
    let rules = RuleOfThumb::ALL.into_iter().filter(fits);
    let mut rules = Vec::from_iter(rules.map(|rule| (rule, rule.best_moves(position))));
    let mistakes = |chosen: &[Move]| mistaken(chosen, candidates, position.turn()).count();
    rules.retain(|(_, chosen)| 2 * mistakes(chosen) <= chosen.len());
    rules.sort_by_key(|(_, chosen)| mistakes(chosen) > 0);
    rules
}

fn mistaken(moves: &[Move], candidates: &[Candidate], mover: Side) -> impl Iterator<Item = Move> {
    let is_mistake = move |it: &&Candidate| it.loses_value(&candidates[0], mover);
    candidates.iter().filter(is_mistake).map(|it| it.made).filter(|it| moves.contains(it))
}

/// A move that `rule` may lead a learner to: a mistake among its picks, or else one that looks safe,
/// counts as well as they do, and loses a goat.
pub(super) fn exception(
    rule: RuleOfThumb,
    position: Position,
    candidates: &[Candidate],
) -> Option<Move> {
    let chosen = rule.best_moves(position);
    let merit = rule.merit(position, *chosen.first()?);
    let tempts = |it: &&Candidate| {
        it.stakes == Stakes::LosesGoat
            && !rule.choices(position).contains(&it.made)
            && rule.merit(position, it.made) >= merit
    };
    let mistake = mistaken(&chosen, candidates, position.turn()).next();
    mistake.or_else(|| Some(candidates.iter().find(tempts)?.made))
}
