//! What a position and its moves are worth, for the study pages.

mod line;

use std::cmp::Reverse;

use super::eval::score::FORCED;
use super::oracle::Lookup;
use super::search::SolvedScores;
use super::{Analysis, Assessment, Engine};
use crate::rules::{Move, Outcome, Situation, Value};

/// The nodes that one analysis shares among its moves.
const ANALYSIS_NODES: u32 = 500_000;

/// Answers from the solution where it can, and else by search. It remembers what it has read of
/// the solution, which changes no answer.
pub struct Advisor<'a> {
    lookup: &'a mut Lookup<'a>,
}

impl Engine {
    /// Lets `work` ask one question after another, which is far cheaper than asking afresh.
    pub fn consult<T>(&self, work: impl FnOnce(&mut Advisor) -> T) -> T {
        self.oracle.consult(|lookup| work(&mut Advisor { lookup }))
    }

    /// What is proved of the situation and its moves, with what lengths can be found, and
    /// estimates for the rest.
    pub fn analyse(&self, situation: &Situation) -> Analysis {
        self.oracle.consult(|lookup| {
            Analysis::of(situation, ANALYSIS_NODES, lookup).completed(situation.position(), lookup)
        })
    }
}

impl Advisor<'_> {
    /// The outcome, where it is proved with no search. Under the ban on repeats that is never a
    /// draw, and its plies are the most that the win takes.
    pub fn outcome(&mut self, situation: &Situation) -> Option<Outcome> {
        let position = situation.position();
        if !situation.bans_repeats() {
            return (self.lookup)(position);
        }
        if let Some(winner) = situation.winner() {
            return Some(Outcome { value: Value::Win(winner), plies: Some(0) });
        }
        let score = SolvedScores::new(situation, self.lookup)?.score(position)?;
        (score.abs() >= FORCED).then(|| (self.lookup)(position))?
    }

    /// What each of `moves` is worth, best first: proved where it can be, and else by a search of
    /// `nodes`. Under the ban on repeats, 2,000 suffice never to overlook an end within three moves.
    pub fn assess(
        &mut self,
        situation: &Situation,
        moves: &[Move],
        nodes: u32,
    ) -> Vec<(Move, Assessment)> {
        // The solution need be asked only about these moves, and in placement each costs a search.
        let proven = |&it| Some((it, Assessment::Proven(self.outcome(&situation.play(it))?)));
        let exact = (!situation.bans_repeats()).then(|| moves.iter().map(proven).collect());
        let mut assessed: Vec<_> =
            exact.flatten().unwrap_or_else(|| Analysis::of(situation, nodes, self.lookup).moves);
        assessed.retain(|(it, _)| moves.contains(it));
        assessed.sort_by_key(|&(_, after)| Reverse(after.merit(situation.turn())));
        assessed
    }
}
