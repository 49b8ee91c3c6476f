//! Iterative deepening alpha-beta, bounded by nodes and never by the clock.
//!
//! Below the root it sees only canonical positions, so mirror images are searched once.
//! Unpromising moves are searched less deeply but never skipped, so a [`FORCED`] score proves the
//! winner, though not the distance.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::table::{Bound, TableEntry, TranspositionTable, key};
use super::{SearchSettings, SolvedScores};
use crate::engine::eval::score::{FORCED, INFINITE, SURE, Score, WON, delayed, for_side};
use crate::rules::{Move, Position, Situation};

struct OutOfNodes;

#[derive(Clone, Copy)]
struct Child {
    reached_by: Move,
    position: Position,
    /// A first look at its worth to the side that moves to it.
    ordering_score: Score,
}

/// Only scores strictly between these two need to be exact.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

pub(in crate::engine) struct Search<'a> {
    settings: SearchSettings,
    table: TranspositionTable,
    /// The root, if it bans repeats.
    ban: Option<Situation>,
    solved: Option<SolvedScores<'a>>,
    /// The keys of the positions above the present one, from the root down.
    path: Vec<u64>,
    /// How many positions it has looked at, and the count at which it must stop.
    nodes: u32,
    last_node: u32,
}

impl<'a> Search<'a> {
    pub(in crate::engine) fn new(settings: SearchSettings) -> Self {
        Self::shared(settings, settings.nodes)
    }

    /// For several searches that take `total_nodes` in all, and learn from one another.
    pub(in crate::engine) fn shared(settings: SearchSettings, total_nodes: u32) -> Self {
        Self {
            settings,
            table: TranspositionTable::for_nodes(total_nodes),
            ban: None,
            solved: None,
            path: Vec::new(),
            nodes: 0,
            last_node: 0,
        }
    }

    /// Ends its lines in the sliding positions that the solution proves.
    pub(in crate::engine) fn with(self, solved: Option<SolvedScores<'a>>) -> Self {
        let settings = if solved.is_some() { self.settings.with_solution() } else { self.settings };
        Self { settings, solved, ..self }
    }

    /// The best of `moves`, which should come in a random order.
    pub(in crate::engine) fn choose(
        mut self,
        situation: &Situation,
        moves: &[Move],
    ) -> Option<Move> {
        match *moves {
            [only] => Some(only),
            _ => Some(self.best_of(situation, moves)?.0),
        }
    }

    pub(in crate::engine) fn nodes(&self) -> u32 {
        self.nodes
    }

    /// The same for all mirror images, unless a ban tells them apart. The game may be over.
    pub(in crate::engine) fn score(&mut self, situation: &Situation) -> Score {
        let situation = situation.canonical();
        self.best_of(&situation, &situation.moves()).map_or_else(
            || if situation.winner() == Some(situation.turn()) { WON } else { -WON },
            |(_, score)| score,
        )
    }

    /// The best of `moves` and its score.
    pub(in crate::engine) fn best_of(
        &mut self,
        situation: &Situation,
        moves: &[Move],
    ) -> Option<(Move, Score)> {
        let position = situation.position();
        self.ban = situation.bans_repeats().then(|| situation.clone());
        crate::cancel::check();
        self.last_node = self.nodes + self.settings.nodes;
        self.path = vec![key(self.oriented(position))];
        let mut children = self.children(position, moves);
        let mut best = children.first().map(|child| (child.reached_by, child.ordering_score))?;
        for depth in 1..self.settings.plies {
            let earlier = best.1;
            if earlier.abs() >= self.settings.enough {
                break;
            }
            // Forced scores lie so close together that a noise would drown them.
            let noise = if earlier.abs() < FORCED { self.settings.noise } else { 0 };
            let mut alpha = -INFINITE;
            for rank in 0..children.len() {
                let child = children[rank];
                let later = moves.iter().rev().take_while(|&&it| it != child.reached_by).count();
                let favour = noise * later as Score / moves.len() as Score;
                let window = Window { alpha: favoured(alpha, -favour), beta: INFINITE };
                let Ok(score) = self.try_child(child, rank, depth, window) else {
                    // A loss is not proven while some moves are still untried.
                    return Some((best.0, if best.1 <= -FORCED { earlier } else { best.1 }));
                };
                if score > window.alpha {
                    alpha = favoured(score, favour);
                    best = (child.reached_by, score);
                    children[..=rank].rotate_right(1);
                }
            }
            // A shorter end can hide behind a move that was searched less deeply.
            if 2 * (WON - best.1.abs()) <= depth.into() {
                break;
            }
        }
        Some(best)
    }

    /// The positions after `moves`, the most promising first.
    fn children(&mut self, position: Position, moves: &[Move]) -> ArrayVec<Child, 56> {
        let mut children = self.unseen_children(position, moves);
        for child in &mut children {
            child.ordering_score = -self.static_score(child.position);
        }
        children.sort_by_key(|child| Reverse(child.ordering_score));
        children
    }

    #[inline(always)]
    fn unseen_children(&self, position: Position, moves: &[Move]) -> ArrayVec<Child, 56> {
        let child = |&reached_by| {
            let position = self.oriented(position.play(reached_by));
            self.table.prefetch(key(position));
            Child { reached_by, position, ordering_score: 0 }
        };
        moves.iter().map(child).collect()
    }

    /// A ban tells mirror images apart, from the time that it applies.
    #[inline(always)]
    fn oriented(&self, position: Position) -> Position {
        if self.ban.is_some() && position.in_hand() == 0 { position } else { position.canonical() }
    }

    fn ply(&self) -> Score {
        self.path.len() as Score
    }

    fn evaluate(&mut self, position: Position) -> Score {
        let for_goats = match position.winner() {
            Some(winner) => for_side(winner, WON),
            None if let Some(solved) = self.solved.as_mut().filter(|_| position.in_hand() == 0) => {
                let (score, nodes) = solved.quick_score(position);
                self.nodes += nodes;
                score
            }
            None if self.ban.is_some() => (self.settings.evaluate)(position.canonical()),
            None => (self.settings.evaluate)(position),
        };
        for_side(position.turn(), for_goats)
    }

    /// What is known of a position without searching it.
    fn static_score(&mut self, position: Position) -> Score {
        self.nodes += 1;
        let score = match self.table.get(key(position)) {
            Some(entry) if entry.overstates_an_end() => self.evaluate(position),
            Some(entry) => entry.score.into(),
            None => {
                let score = self.evaluate(position);
                self.table.put(key(position), TableEntry::unsearched(score));
                score
            }
        };
        delayed(score, self.ply())
    }

    /// Searches the child that comes `rank`th: after the first, only to show that it is no better.
    fn try_child(
        &mut self,
        child: Child,
        rank: usize,
        depth: u8,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        if rank > 0 {
            let narrow = Window { beta: window.alpha + 1, ..window };
            let reduced = match self.settings.selective && window.alpha.abs() < FORCED {
                true => depth.saturating_sub(reduction(
                    rank,
                    depth,
                    window.alpha - child.ordering_score,
                )),
                false => depth,
            };
            let mut score = self.descend(child.position, reduced, narrow)?;
            if score > window.alpha && reduced < depth {
                score = self.descend(child.position, depth, narrow)?;
            }
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.descend(child.position, depth, window)
    }

    /// Both `window` and the score are for the side that has just moved.
    fn descend(
        &mut self,
        position: Position,
        depth: u8,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        Ok(-self.visit(position, depth, Window { alpha: -window.beta, beta: -window.alpha })?)
    }

    fn visit(
        &mut self,
        position: Position,
        depth: u8,
        window: Window,
    ) -> Result<Score, OutOfNodes> {
        if self.nodes >= self.last_node {
            return Err(OutOfNodes);
        }
        let (key, ply) = (key(position), self.ply());
        if position.in_hand() == 0
            && (self.path.contains(&key)
                || self.ban.as_ref().is_some_and(|ban| ban.forbids(position)))
        {
            self.nodes += 1;
            // A banned move loses on the spot, so a side with no other has lost.
            return Ok(if self.ban.is_some() { delayed(WON, ply - 1) } else { 0 });
        }
        if depth == 0 || position.ending().is_some() {
            return Ok(self.static_score(position));
        }
        if self.solved.is_some() {
            let score = self.static_score(position);
            if score.abs() >= FORCED {
                return Ok(score);
            }
        } else {
            self.nodes += 1;
        }
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let score = delayed(entry.score.into(), ply);
            if entry.bound == Bound::Exact || entry.bound == window.bound_of(score) {
                return Ok(score);
            }
        }
        self.path.push(key);
        let (best, score) = self.expand(position, known.and_then(|it| it.best), depth, window)?;
        self.path.pop();
        // Under a ban an end may be forced only by the line that led here.
        if self.ban.is_none() || score.abs() < FORCED {
            let (stored, bound) = (delayed(score, -ply) as i16, window.bound_of(score));
            self.table.put(key, TableEntry { score: stored, depth, bound, best });
        } else if let Some(entry) = known {
            self.table.put(key, TableEntry { best, ..entry });
        }
        Ok(score)
    }

    /// Tries `hint`, the best move of an earlier visit, and then the others.
    fn expand(
        &mut self,
        position: Position,
        hint: Option<Move>,
        depth: u8,
        window: Window,
    ) -> Result<(Option<Move>, Score), OutOfNodes> {
        let (mut best, mut best_score) = (hint, -INFINITE);
        if let Some(hint) = hint {
            best_score = self.descend(self.oriented(position.play(hint)), depth - 1, window)?;
            if best_score >= window.beta {
                return Ok((best, best_score));
            }
        }
        let mut moves = position.moves();
        moves.retain(|mv| Some(*mv) != hint);
        if depth == 1 {
            // Here sorting by promise would be all the work that a cut-off can save.
            moves.sort_by_key(|mv| mv.captured().is_none());
            for child in &self.unseen_children(position, &moves) {
                let score = self.descend(child.position, 0, window)?;
                if score > best_score {
                    (best, best_score) = (Some(child.reached_by), score);
                }
                if score >= window.beta {
                    break;
                }
            }
            return Ok((best, best_score));
        }
        for (rank, &child) in (usize::from(hint.is_some())..).zip(&self.children(position, &moves))
        {
            let alpha = window.alpha.max(best_score);
            let score = self.try_child(child, rank, depth - 1, Window { alpha, ..window })?;
            best_score = best_score.max(score);
            if score > alpha {
                best = Some(child.reached_by);
            }
            if score >= window.beta {
                break;
            }
        }
        Ok((best, best_score))
    }
}

impl Window {
    /// What a search with this window has shown by returning `score`.
    fn bound_of(self, score: Score) -> Bound {
        match (score <= self.alpha, score >= self.beta) {
            (true, _) => Bound::Upper,
            (_, true) => Bound::Lower,
            _ => Bound::Exact,
        }
    }
}

/// No noise may change the length of a forced end.
fn favoured(score: Score, favour: Score) -> Score {
    if score.abs() < FORCED { score + favour } else { score }
}

/// The plies to spare on a move that comes late, or whose promise falls short of the best so far.
/// The sum is in sixteenths of a ply.
fn reduction(rank: usize, depth: u8, shortfall: Score) -> u8 {
    let lateness = ((rank + 1).ilog2() * (depth + 1).ilog2()) as Score;
    let doubt = shortfall.clamp(0, SURE) * (30 + Score::from(depth)) / SURE;
    ((4 + 6 * lateness + doubt) / 16) as u8
}
