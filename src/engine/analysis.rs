//! What a position and each of its moves are worth, for the study pages.

use std::cmp::Reverse;

use super::Engine;
use super::heuristic::Heuristic;
use super::score::{FORCED, Score, WON, delayed, for_side};
use super::search::{Limit, MAX_DEPTH, Search};
use crate::rules::{Move, Position};
use crate::solution::{Outcome, Value};

/// The nodes that one analysis shares among its moves.
const ANALYSIS_NODES: u32 = 600_000;
/// The nodes that one review shares among its positions.
const REVIEW_NODES: u32 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assessment {
    Proven(Outcome),
    /// The goats' expected score, from -1000 (tigers surely win) through 0 to 1000.
    Estimate(i16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Analysis {
    pub(crate) position: Assessment,
    /// Every legal move with the position after it, best first for the mover.
    pub(crate) moves: Vec<(Move, Assessment)>,
}

impl Engine {
    pub(crate) fn analyse(&self, position: Position) -> Analysis {
        let moves = position.moves();
        let limit = Limit { nodes: ANALYSIS_NODES / moves.len().max(1) as u32, depth: MAX_DEPTH };
        let mut search = Search::new(Heuristic, ANALYSIS_NODES);
        let mut scored: Vec<_> =
            moves.iter().map(|&it| (it, score_of(&mut search, position.play(it), limit))).collect();
        scored.sort_by_key(|&(_, score)| Reverse(-score));
        let best = scored.first().map_or(-WON, |&(_, score)| delayed(-score, 1));
        let moves = scored.iter().map(|&(it, score)| (it, assess(position.play(it), score)));
        Analysis { position: assess(position, best), moves: moves.collect() }
    }

    /// The successive positions of one game.
    pub(crate) fn assess_game(&self, positions: &[Position]) -> Vec<Assessment> {
        let nodes = REVIEW_NODES / positions.len().max(30) as u32;
        let limit = Limit { nodes, depth: MAX_DEPTH };
        let mut search = Search::new(Heuristic, REVIEW_NODES);
        positions.iter().map(|&it| assess(it, score_of(&mut search, it, limit))).collect()
    }
}

fn score_of(search: &mut Search<Heuristic>, position: Position, limit: Limit) -> Score {
    match position.winner() {
        Some(winner) if winner == position.turn() => WON,
        _ => search.score(position, limit),
    }
}

fn assess(position: Position, score: Score) -> Assessment {
    let won = |side, plies| Assessment::Proven(Outcome { value: Value::Win(side), plies });
    match position.winner() {
        Some(winner) => won(winner, Some(0)),
        None if score >= FORCED => won(position.turn(), None),
        None if score <= -FORCED => won(position.turn().other(), None),
        None => Assessment::Estimate(for_side(position.turn(), score).clamp(-999, 999) as i16),
    }
}
