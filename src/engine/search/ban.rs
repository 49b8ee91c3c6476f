//! The ban on repeats, as the computer keeps it.

use rustc_hash::FxHashSet;

use crate::rules::{Move, MoveList, Position, Situation};

/// The positions that no move may bring back. Their mirror images are allowed.
pub(in crate::engine) struct Ban(FxHashSet<Position>);

impl Ban {
    pub(in crate::engine) fn new(situation: &Situation) -> Self {
        Self(situation.banned().chain([situation.position()]).collect())
    }

    #[inline]
    pub(super) fn forbids(&self, position: Position) -> bool {
        self.0.contains(&position)
    }

    pub(in crate::engine) fn allowed_moves(&self, position: Position) -> MoveList {
        let mut moves = position.moves();
        moves.retain(|&mut legal| !self.forbids(position.play(legal)));
        moves
    }

    /// The first of `moves` that leaves the opponent no move that is allowed.
    pub(in crate::engine) fn win_at_once(
        &self,
        position: Position,
        moves: &[Move],
    ) -> Option<Move> {
        moves.iter().copied().find(|&legal| self.allowed_moves(position.play(legal)).is_empty())
    }
}
