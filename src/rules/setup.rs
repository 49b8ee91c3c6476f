//! Pieces as someone has set them out, and the checks that make them a position.

use super::{Board, GOATS, Position, Rules, Side, TIGERS};

/// A position that has not been checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub taken: u8,
    pub turn: Side,
    pub rules: Rules,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    TigerCount { tigers: u8 },
    TooManyTaken { taken: u8, most: u8 },
    TooManyGoats { on_board: u8, taken: u8 },
    TigersMoveFirst,
}

impl Setup {
    /// Accepts any well-formed position, whether or not a game could reach it.
    #[inline]
    pub fn validate(self) -> Result<Position, Impossible> {
        let Self { board, taken, turn, rules } = self;
        let (tigers, on_board) = (board.tigers.len(), board.goats.len());
        if tigers != TIGERS {
            return Err(Impossible::TigerCount { tigers });
        }
        if taken > rules.captures_to_win() {
            return Err(Impossible::TooManyTaken { taken, most: rules.captures_to_win() });
        }
        let in_hand = GOATS
            .checked_sub(on_board + taken)
            .ok_or(Impossible::TooManyGoats { on_board, taken })?;
        if in_hand == GOATS && turn == Side::Tiger {
            return Err(Impossible::TigersMoveFirst);
        }
        Ok(Position { board, taken, in_hand, turn, rules })
    }
}

impl Position {
    pub fn setup(self) -> Setup {
        Setup { board: self.board, taken: self.taken, turn: self.turn, rules: self.rules }
    }
}
