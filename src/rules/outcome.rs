//! What a position is worth under best play.

use super::Side;

/// Who wins with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// This side can force a win.
    Win(Side),
    /// Neither side can force the game to end.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub value: Value,
    /// To the end, the winner hurrying and the loser delaying: 0 for a finished game.
    /// `None` for a draw, and for any other position while goats are in hand.
    pub plies: Option<u16>,
}
