//! A well-formed position, how a move changes it, and when the game is over.

use super::{Board, GOATS, Move, PointSet, Rules, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    GoatsTaken,
    GoatsBlocked,
    TigersTrapped,
}

impl Ending {
    pub const fn winner(self) -> Side {
        match self {
            Self::GoatsTaken | Self::GoatsBlocked => Side::Tiger,
            Self::TigersTrapped => Side::Goat,
        }
    }
}

/// Made only by [`Position::start`], `Setup::validate` and legal moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) taken: u8,
    /// Follows from the board and `taken`; kept because the search asks at every node.
    pub(super) in_hand: u8,
    pub(super) turn: Side,
    pub(super) rules: Rules,
}

impl Position {
    pub const fn start(rules: Rules) -> Self {
        Self { board: Board::START, taken: 0, in_hand: GOATS, turn: Side::Goat, rules }
    }

    pub const fn board(self) -> Board {
        self.board
    }

    pub const fn tigers(self) -> PointSet {
        self.board.tigers
    }

    pub const fn goats(self) -> PointSet {
        self.board.goats
    }

    #[inline]
    pub fn vacant(self) -> PointSet {
        !(self.tigers() | self.goats())
    }

    pub const fn pieces(self, side: Side) -> PointSet {
        match side {
            Side::Goat => self.goats(),
            Side::Tiger => self.tigers(),
        }
    }

    pub const fn taken(self) -> u8 {
        self.taken
    }

    pub const fn in_hand(self) -> u8 {
        self.in_hand
    }

    pub const fn turn(self) -> Side {
        self.turn
    }

    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// Whether the side to move drops a goat rather than moves a piece.
    #[inline]
    pub fn is_drop_turn(self) -> bool {
        self.turn == Side::Goat && self.in_hand > 0
    }

    /// The position after `mv`, which must be one of this position's moves.
    #[inline]
    #[must_use]
    pub fn play(mut self, mv: Move) -> Self {
        self.board = self.board.toggled(mv, self.turn);
        self.in_hand -= u8::from(matches!(mv, Move::Drop { .. }));
        self.taken += u8::from(matches!(mv, Move::Jump { .. }));
        self.turn = self.turn.other();
        self
    }

    #[inline]
    pub fn ending(self) -> Option<Ending> {
        if self.taken >= self.rules.captures_to_win() {
            return Some(Ending::GoatsTaken);
        }
        match self.turn {
            Side::Goat if self.in_hand > 0 => None,
            Side::Goat => {
                let steps = self.goats().neighbours() & self.vacant();
                steps.is_empty().then_some(Ending::GoatsBlocked)
            }
            Side::Tiger => {
                let steps = self.tigers().neighbours() & self.vacant();
                let trapped = steps.is_empty() && self.threatened_goats().is_empty();
                trapped.then_some(Ending::TigersTrapped)
            }
        }
    }

    #[inline]
    pub fn winner(self) -> Option<Side> {
        self.ending().map(Ending::winner)
    }
}
