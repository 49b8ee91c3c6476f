//! What a position, its moves or a whole game are worth, for the study pages.

mod advisor;
mod line;

pub use advisor::Advisor;

use std::cmp::Reverse;

use super::eval::score::{Score, delayed};
use super::search::{Search, SearchSettings};
use super::{Analysis, Assessment, Engine};
use crate::rules::{Move, Position, Situation};

/// The nodes that one analysis shares among its moves.
const ANALYSIS_NODES: u32 = 500_000;

impl Engine {
    /// Exact where there is a solution, and else by search.
    pub fn analyse(&self, situation: &Situation) -> Analysis {
        let position = situation.position();
        let exact = self.oracle.consult(|lookup| Analysis::exact(position, lookup));
        exact.unwrap_or_else(|| searched(position, ANALYSIS_NODES).completed(position, None))
    }

    /// Every move's worth, best first: exact where it can be, and else by a search of `nodes`.
    /// Unlike [`Self::analyse`] it neither orders equal exact moves nor looks for lengths.
    pub fn assess_moves(&self, position: Position, nodes: u32) -> Vec<(Move, Assessment)> {
        let moves = position.moves();
        let mut assessed: Vec<_> = match self.oracle.after_each(position, &moves) {
            Some(exact) => {
                moves.into_iter().zip(exact.into_iter().map(Assessment::Proven)).collect()
            }
            None => searched(position, nodes).moves,
        };
        assessed.sort_by_key(|&(_, after)| Reverse(after.merit(position.turn())));
        assessed
    }
}

/// Shares `nodes` among the moves, and puts them in the order of their scores.
fn searched(position: Position, nodes: u32) -> Analysis {
    let moves = position.moves();
    let mut search =
        Search::shared(SearchSettings::study(nodes / moves.len().max(1) as u32), nodes);
    let mut scored: Vec<(Move, Position, Score)> = Vec::new();
    for legal in moves {
        // Mirror images must get the same score, whatever the table has learnt between them.
        let after = position.play(legal).canonical();
        let twin = scored.iter().find(|&&(_, earlier, _)| earlier == after);
        scored.push((
            legal,
            after,
            twin.map_or_else(|| search.score(&after.into()), |twin| twin.2),
        ));
    }
    scored.sort_by_key(|&(.., score)| score);
    let score =
        scored.first().map_or_else(|| search.score(&position.into()), |best| delayed(-best.2, 1));
    let assess = |(legal, after, score)| (legal, Assessment::from_score(after, score));
    Analysis {
        position: Assessment::from_score(position, score),
        moves: scored.into_iter().map(assess).collect(),
    }
}
