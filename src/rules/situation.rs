//! A position together with the ban on repeats, which decides as much as the board does.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Move, MoveList, Position, Side};

/// Everything that decides which moves are allowed and who wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Situation {
    position: Position,
    ban: Option<Ban>,
}

/// The positions that no move may bring back. Their mirror images are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Ban {
    /// Shared by every line that starts from the game, so that a move is cheap.
    game: Arc<FxHashSet<Position>>,
    line: Vec<Position>,
}

/// No position can come back while goats are in hand.
fn can_come_back(position: Position) -> bool {
    position.in_hand() == 0
}

/// With repeats allowed.
impl From<Position> for Situation {
    fn from(position: Position) -> Self {
        Self { position, ban: None }
    }
}

impl Situation {
    /// Under the ban on repeats, in a game that has been through `earlier`.
    pub fn banning(position: Position, earlier: &[Position]) -> Self {
        let game = earlier.iter().copied().filter(|&it| can_come_back(it)).collect();
        Self { position, ban: Some(Ban { game: Arc::new(game), line: Vec::new() }) }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn turn(&self) -> Side {
        self.position.turn()
    }

    pub fn bans_repeats(&self) -> bool {
        self.ban.is_some()
    }

    /// Whether the ban has begun to tell positions apart by the way that they were reached.
    pub fn has_history(&self) -> bool {
        self.ban.is_some() && can_come_back(self.position)
    }

    /// The least mirror image, unless a ban tells the images apart.
    #[must_use]
    pub fn canonical(&self) -> Self {
        let position = if self.has_history() { self.position } else { self.position.canonical() };
        Self { position, ban: self.ban.clone() }
    }

    /// The earlier positions that no move may bring back, in no order.
    pub fn banned(&self) -> impl Iterator<Item = Position> {
        self.ban.iter().flat_map(|ban| ban.game.iter().chain(&ban.line)).copied()
    }

    #[inline]
    pub fn forbids(&self, position: Position) -> bool {
        self.ban.as_ref().is_some_and(|ban| {
            can_come_back(position)
                && (ban.line.contains(&position) || ban.game.contains(&position))
        })
    }

    /// The moves that are allowed. There are none once the game is over.
    #[inline]
    pub fn moves(&self) -> MoveList {
        let mut moves = self.position.moves();
        if self.ban.is_some() {
            moves.retain(|&mut it| !self.forbids(self.position.play(it)));
        }
        moves
    }

    /// The situation after `chosen`, which must be one of its moves.
    #[inline]
    #[must_use]
    pub fn play(&self, chosen: Move) -> Self {
        let mut after = self.clone();
        after.push(chosen);
        after
    }

    /// Plays `chosen` in place.
    #[inline]
    pub fn push(&mut self, chosen: Move) {
        if let Some(ban) = self.ban.as_mut().filter(|_| can_come_back(self.position)) {
            ban.line.push(self.position);
        }
        self.position = self.position.play(chosen);
    }

    /// Takes back the last [`Self::push`], which was made in `before`.
    #[inline]
    pub fn pop(&mut self, before: Position) {
        if let Some(ban) = self.ban.as_mut().filter(|_| can_come_back(before)) {
            ban.line.pop();
        }
        self.position = before;
    }

    /// A side whose every move would repeat a position has lost.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        let is_stuck = || self.ban.is_some() && self.moves().is_empty();
        self.position.winner().or_else(|| is_stuck().then(|| self.turn().other()))
    }
}
