//! Iterative deepening alpha-beta, bounded by nodes and never by the clock.

use super::score::{FORCED, INFINITE, Score, WON, delayed};
use super::table::{Bound, Entry, Table, key};
use crate::rules::{Move, MoveList, Position};

pub(super) const MAX_DEPTH: u8 = 60;

pub(super) trait Evaluation {
    /// The score of an unfinished game for the side to move.
    fn evaluate(&mut self, position: Position) -> Score;
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Limit {
    pub(super) nodes: u32,
    pub(super) depth: u8,
}

struct OutOfNodes;

pub(super) struct Search<E> {
    evaluation: E,
    table: Table,
    nodes_left: u32,
}

impl<E: Evaluation> Search<E> {
    pub(super) fn new(evaluation: E, nodes: u32) -> Self {
        Self { evaluation, table: Table::for_nodes(nodes), nodes_left: 0 }
    }

    pub(super) fn score(&mut self, position: Position, limit: Limit) -> Score {
        self.best_of(position, &position.moves(), limit).map_or(-WON, |(_, score)| score)
    }

    /// The best of `moves`, the earliest among equals, with its score.
    pub(super) fn best_of(
        &mut self,
        position: Position,
        moves: &[Move],
        limit: Limit,
    ) -> Option<(Move, Score)> {
        let mut moves: MoveList = moves.iter().copied().collect();
        let mut best = (*moves.first()?, 0);
        self.nodes_left = limit.nodes;
        for depth in 0..limit.depth {
            let mut alpha = -INFINITE;
            for index in 0..moves.len() {
                let after = position.play(moves[index]);
                let Ok(score) = self.visit(after, depth, 1, -INFINITE, -alpha) else {
                    return Some(best);
                };
                if -score > alpha {
                    alpha = -score;
                    best = (moves[index], alpha);
                    moves[..=index].rotate_right(1);
                }
            }
            if alpha.abs() >= FORCED {
                break;
            }
        }
        Some(best)
    }

    fn visit(
        &mut self,
        position: Position,
        depth: u8,
        ply: Score,
        mut alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfNodes> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        if let Some(winner) = position.winner() {
            return Ok(if winner == position.turn() { WON - ply } else { ply - WON });
        }
        let known = self
            .table
            .get(key(position))
            .map(|entry| Entry { score: delayed(entry.score.into(), ply) as i16, ..entry });
        if let Some(entry) = known.filter(|it| it.depth >= depth && it.settles(alpha, beta)) {
            return Ok(entry.score.into());
        }
        let mut moves = position.moves();
        let (mut best_score, mut best, mut bound) = (-INFINITE, None, Bound::Upper);
        if depth == 0 {
            best_score = self.evaluation.evaluate(position);
            alpha = alpha.max(best_score);
            moves.retain(|legal| legal.captured().is_some());
        }
        let hint = known.and_then(|entry| entry.best);
        moves.sort_by_key(|&legal| (Some(legal) != hint, legal.captured().is_none()));
        for legal in moves {
            if alpha >= beta {
                break;
            }
            let after = position.play(legal);
            let score = -self.visit(after, depth.saturating_sub(1), ply + 1, -beta, -alpha)?;
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, Some(legal));
                bound = if score >= beta { Bound::Lower } else { Bound::Exact };
            }
        }
        if depth > 0 {
            let score = delayed(best_score, -ply) as i16;
            self.table.put(key(position), Entry { score, depth, bound, best });
        }
        Ok(best_score)
    }
}
