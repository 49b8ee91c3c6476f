//! The moves of a game, a round to a line.

use crate::game::Game;
use crate::rules::{Move, Side};

/// The parts of a move as a player reads it, and may type it: `c3`, `a1-b1`, `a1xc1`.
fn parts(made: Move) -> [&'static str; 3] {
    match made {
        Move::Drop { to } => ["", "", to.name()],
        Move::Step { from, to } => [from.name(), "-", to.name()],
        Move::Jump { from, to } => [from.name(), "×", to.name()],
    }
}

pub(in crate::web) fn written_move(made: Move) -> String {
    parts(made).concat()
}

pub(in crate::web) struct MoveList<'a> {
    pub(in crate::web) first_round: u16,
    /// The tigers' move, where the list begins in the middle of a round.
    pub(in crate::web) half_round: Option<Move>,
    whole_rounds: &'a [Move],
}

impl<'a> MoveList<'a> {
    pub(in crate::web) fn of(game: &'a Game) -> Self {
        let (half_round, whole_rounds) = match game.moves() {
            [first, rest @ ..] if game.position_at(0).turn() == Side::Tiger => (Some(*first), rest),
            all => (None, all),
        };
        Self { first_round: game.round_at(0), half_round, whole_rounds }
    }

    pub(in crate::web) fn is_empty(&self) -> bool {
        self.half_round.is_none() && self.whole_rounds.is_empty()
    }

    pub(in crate::web) fn rounds(&self) -> impl Iterator<Item = &[Move]> {
        self.whole_rounds.chunks(2)
    }

    pub(in crate::web) fn parts(made: &Move) -> [&'static str; 3] {
        parts(*made)
    }
}
