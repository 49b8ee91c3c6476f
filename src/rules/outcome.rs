//! What a position is worth under best play.

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    Win(Side),
    /// Neither side can force the game to end.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub(crate) value: Value,
    /// To the end, the winner hurrying and the loser delaying: 0 for a finished game.
    /// `None` for a draw, and for any other position while goats are in hand.
    pub(crate) plies: Option<u16>,
}
