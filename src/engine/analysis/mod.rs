//! What a position, its moves or a whole game are worth, for the study pages.

use std::cmp::Reverse;

use super::eval::score::{Score, delayed};
use super::search::{Search, SearchSettings, WinLengthSearch};
use super::{Assessment, Engine};
use crate::rules::{Move, Position};
use crate::rules::{Outcome, Value};

/// The nodes that one analysis shares among its moves.
const ANALYSIS_NODES: u32 = 500_000;
/// The same where the values are exact, and the search only orders equal moves.
const ORDERING_NODES: u32 = 100_000;
/// The nodes that one analysis may spend on the exact lengths of the wins that it has found.
const PROOF_NODES: u32 = 200_000;
/// The nodes that one review shares among its positions, and the most that one of them gets.
const REVIEW_NODES: u32 = 3_000_000;
const REVIEW_NODES_EACH: u32 = 40_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) position: Assessment,
    /// Every legal move with the position after it, best first for the mover.
    pub(crate) moves: Vec<(Move, Assessment)>,
}

impl Engine {
    pub(crate) fn analyse(&self, position: Position) -> Analysis {
        let moves = position.moves();
        let positions: Vec<_> =
            moves.iter().map(|&legal| position.play(legal)).chain([position]).collect();
        let exact = self.oracle.outcomes(positions.iter().copied());
        let nodes = if exact.is_some() { ORDERING_NODES } else { ANALYSIS_NODES };
        let scores = scores_of_moves_and_position(position, &moves, nodes);
        let from_score = |(&position, &score)| Assessment::from_score(position, score);
        let mut assessments: Vec<_> = match exact {
            Some(outcomes) => outcomes.into_iter().map(Assessment::Proven).collect(),
            None => positions.iter().zip(&scores).map(from_score).collect(),
        };
        add_lengths(&mut assessments, &positions, &scores);
        let mut order: Vec<_> = (0..moves.len()).collect();
        order.sort_by_key(|&it| (Reverse(assessments[it].merit(position.turn())), scores[it]));
        Analysis {
            position: assessments[moves.len()],
            moves: order.into_iter().map(|it| (moves[it], assessments[it])).collect(),
        }
    }

    /// Every move's worth, best first: exact where it can be, and else by a search of `nodes`.
    /// Unlike [`Self::analyse`] it neither orders equal exact moves nor looks for lengths.
    pub(crate) fn assess_moves(&self, position: Position, nodes: u32) -> Vec<(Move, Assessment)> {
        let moves = position.moves();
        let mut assessed: Vec<_> = match self.oracle.after_each(position, &moves) {
            Some(exact) => moves
                .into_iter()
                .zip(exact)
                .map(|(legal, it)| (legal, Assessment::Proven(it), 0))
                .collect(),
            None => {
                let scores = scores_of_moves_and_position(position, &moves, nodes);
                let assess = |(legal, score)| {
                    (legal, Assessment::from_score(position.play(legal), score), score)
                };
                moves.into_iter().zip(scores).map(assess).collect()
            }
        };
        assessed.sort_by_key(|&(_, after, score)| (Reverse(after.merit(position.turn())), score));
        assessed.into_iter().map(|(legal, after, _)| (legal, after)).collect()
    }

    /// The successive positions of one game.
    pub(crate) fn assess_game(&self, positions: &[Position]) -> Vec<Assessment> {
        if let Some(outcomes) = self.oracle.outcomes(positions.iter().copied()) {
            return outcomes.into_iter().map(Assessment::Proven).collect();
        }
        let nodes = REVIEW_NODES_EACH.min(REVIEW_NODES / positions.len().max(1) as u32);
        let mut search = Search::shared(SearchSettings::study(nodes), REVIEW_NODES);
        // Last first, so that each search finds in the table what came of the move played.
        let assess = |&it| Assessment::from_score(it, search.score(it));
        let mut assessments: Vec<_> = positions.iter().rev().map(assess).collect();
        assessments.reverse();
        assessments
    }
}

/// The score of the position after each move, and last that of `position`, which is the best's.
fn scores_of_moves_and_position(position: Position, moves: &[Move], nodes: u32) -> Vec<Score> {
    let mut search =
        Search::shared(SearchSettings::study(nodes / moves.len().max(1) as u32), nodes);
    // Mirror images must get the same score, whatever the table has learnt between them.
    let after: Vec<_> = moves.iter().map(|&legal| position.play(legal).canonical()).collect();
    let mut scores = Vec::new();
    for (index, &next) in after.iter().enumerate() {
        let twin = after[..index].iter().position(|&earlier| earlier == next);
        scores.push(twin.map_or_else(|| search.score(next), |twin| scores[twin]));
    }
    let best = scores.iter().map(|&score| delayed(-score, 1)).max();
    scores.push(best.unwrap_or_else(|| search.score(position)));
    scores
}

/// Finds what lengths it can for the wins that lack one: the search's, and the file's in placement.
fn add_lengths(assessments: &mut [Assessment], positions: &[Position], scores: &[Score]) {
    let mut shortest_first: Vec<_> = (0..positions.len()).collect();
    shortest_first.sort_by_key(|&index| Reverse(scores[index].abs()));
    let mut search = WinLengthSearch::new(PROOF_NODES);
    for index in shortest_first {
        if let Assessment::Proven(Outcome { value: Value::Win(winner), plies: plies @ None }) =
            &mut assessments[index]
        {
            *plies = search.plies(positions[index], *winner);
        }
    }
}
