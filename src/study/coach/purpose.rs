//! What a suggested move is for, and what it gives up.

use super::critique::is_suspect;
use super::effort::Effort;
use super::ranking::{Candidate, Stakes};
use super::reason::{Reason, aims, sound_proof};
use super::standing::{Prospect, prospect};
use crate::engine::Advisor;
use crate::rules::{Move, PointSet, Side, Situation, Value};
use crate::study::tactics::{Aim, GoalSearch, Proof, RuleOfThumb};

/// How far ahead a purpose or a price is looked for, after the move itself.
const MOVES: u8 = 3;
const ALLOWANCE: u32 = 20_000;
/// So many of the likeliest other moves are asked what is wrong with them.
const RIVALS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No other move is allowed.
    Forced,
    /// It forces the proof's aim.
    Forces(Proof),
    /// These goats were attacked, and now none is.
    Saves(PointSet),
    /// Another move would let the opponent force this.
    Prevents(Proof),
    /// Other moves are mistakes, for no simple reason.
    Deep,
    /// It follows a rule of thumb that fits here.
    Follows(RuleOfThumb),
    /// Every move loses. Where it is known, how many of the answers to this one keep the win, of all.
    Resists(Option<[usize; 2]>),
    /// Other moves would do as well.
    Waits,
}

impl Purpose {
    /// Of the first of `candidates`, which are ranked.
    pub(super) fn of(
        situation: &Situation,
        candidates: &[Candidate],
        advisor: &mut Advisor,
    ) -> Self {
        let (position, best) = (situation.position(), candidates[0]);
        if candidates.len() == 1 && best.stakes != Stakes::WinsGame {
            return Self::Forced;
        }
        let [(decisive, _), ..] = aims(situation);
        let own = decisive.into_iter().find(|aim| aim.side() == position.turn());
        let mut search = GoalSearch::limited(own.unwrap_or(Aim::Win), ALLOWANCE);
        if let Some(proof) = sound_proof(&mut search, situation, best.made, MOVES, advisor) {
            return Self::Forces(proof);
        }
        let attacked = position.threatened_goats();
        if position.turn() == Side::Goat && best.stakes > Stakes::HangsGoat && !attacked.is_empty()
        {
            return Self::Saves(attacked);
        }
        // Nobody needs to be told not to hang a goat, unless nearly every move does.
        let is_tempting = |it: &Candidate| it.stakes > Stakes::HangsGoat;
        let has_tempting = candidates[1..].iter().any(is_tempting);
        let suspects =
            (1..candidates.len()).filter(|&it| is_suspect(candidates, it, position.turn()));
        let rivals =
            suspects.map(|it| candidates[it]).filter(|it| is_tempting(it) || !has_tempting);
        let fault = |rival| {
            Some(Reason::find(situation, candidates, rival, &[best], Effort::FULL, advisor)?.1)
        };
        let plainest = rivals.take(RIVALS).filter_map(fault).min_by_key(|reason| match reason {
            Reason::Proof(proof) => proof.moves(),
            Reason::Rule(_) => MOVES + 1,
            Reason::Deep => u8::MAX,
        });
        match plainest {
            Some(Reason::Proof(proof)) if proof.is_movers() => Self::Forces(proof),
            Some(Reason::Proof(proof)) => Self::Prevents(proof),
            Some(Reason::Rule(rule)) => Self::Follows(rule),
            Some(Reason::Deep) => Self::Deep,
            None if prospect(best.after, position.turn()) == Prospect::Loss => {
                let after = situation.play(best.made);
                let keeps = |&it: &Move| {
                    Some(advisor.outcome(&after.play(it))?.value == Value::Win(after.turn()))
                };
                let answers: Option<Vec<_>> = after.moves().iter().map(keeps).collect();
                Self::Resists(answers.map(|all| [all.iter().filter(|&&it| it).count(), all.len()]))
            }
            None => Self::Waits,
        }
    }
}

/// A goat that a move of the goats lets the tigers win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Price {
    pub proof: Proof,
    /// The tigers' moves for which the other moves were tried: the proof's, and at least two.
    pub moves: u8,
    /// How many the tigers can take in three moves.
    pub goats: u8,
    /// Whether some other move keeps every goat that long.
    pub is_avoidable: bool,
}

impl Price {
    /// So far the coach's order of moves looks for a goat that is lost.
    pub const RANKED_MOVES: u8 = 2;

    pub fn of(situation: &Situation, made: Move) -> Option<Self> {
        Self::within(situation, made, Self::RANKED_MOVES)
    }

    /// It looks further, since whoever takes the advice will blame it for the goat. The last goat
    /// is the game, and no price.
    pub fn of_advice(situation: &Situation, made: Move) -> Option<Self> {
        Self::within(situation, made, MOVES).filter(|it| it.proof.end().ending().is_none())
    }

    fn within(situation: &Situation, made: Move, most: u8) -> Option<Self> {
        let taking = |goats| GoalSearch::new(Aim::Take(situation.position().taken() + goats));
        let mut search = (situation.turn() == Side::Goat).then(|| taking(1))?;
        let proof = Proof::find(&mut search, situation, made, most, |_, _| true)?;
        let moves = proof.claim.within.max(Self::RANKED_MOVES);
        let keeps_goats = |&it: &Move| search.forces(&situation.play(it), moves) == Ok(false);
        let is_avoidable = situation.moves().iter().any(keeps_goats);
        let falls = |&goats: &u8| taking(goats).forces(&situation.play(made), MOVES) == Ok(true);
        let left = situation.position().rules().captures_to_win() - situation.position().taken();
        let goats = (2..=MOVES.min(left)).take_while(falls).last().unwrap_or(1);
        Some(Self { proof, moves, goats, is_avoidable })
    }
}
