//! Checks one proposed move and says why it fails, forwards or backwards.

use super::{Move, Point, Position, Proposal, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// The move starts on the other side's piece.
    NotYourPiece {
        point: Point,
        owner: Side,
    },
    NoPieceThere {
        point: Point,
    },
    Occupied {
        point: Point,
        owner: Side,
    },
    GoatsCannotMoveYet {
        in_hand: u8,
    },
    /// Only an end point was given, and the mover has nothing to drop.
    NoPieceChosen {
        mover: Side,
    },
    NoLine {
        from: Point,
        to: Point,
    },
    GoatsCannotJump,
    NothingToJump {
        over: Point,
    },
    CannotJumpTiger {
        over: Point,
    },
}

impl Position {
    pub fn check(self, proposal: Proposal) -> Result<Move, Illegal> {
        if self.ending().is_some() {
            return Err(Illegal::GameOver);
        }
        let to = proposal.to;
        let Some(from) = proposal.from else {
            return self.check_drop(to);
        };
        match self.board.piece_at(from) {
            None => return Err(Illegal::NoPieceThere { point: from }),
            Some(owner) if owner != self.turn => {
                return Err(Illegal::NotYourPiece { point: from, owner });
            }
            Some(_) if self.is_drop_turn() => {
                return Err(Illegal::GoatsCannotMoveYet { in_hand: self.in_hand });
            }
            Some(_) => {}
        }
        if let Some(owner) = self.board.piece_at(to) {
            Err(Illegal::Occupied { point: to, owner })
        } else if from.neighbours().contains(to) {
            Ok(Move::Step { from, to })
        } else {
            self.check_jump(from, to)
        }
    }

    fn check_drop(self, to: Point) -> Result<Move, Illegal> {
        match (self.board.piece_at(to), self.is_drop_turn()) {
            (None, true) => Ok(Move::Drop { to }),
            (Some(owner), _) if owner != self.turn => {
                Err(Illegal::NotYourPiece { point: to, owner })
            }
            (Some(_), true) => Err(Illegal::GoatsCannotMoveYet { in_hand: self.in_hand }),
            (_, false) => Err(Illegal::NoPieceChosen { mover: self.turn }),
        }
    }

    fn check_jump(self, from: Point, to: Point) -> Result<Move, Illegal> {
        if !from.landings().contains(to) {
            return Err(Illegal::NoLine { from, to });
        }
        let over = from.halfway_to(to);
        match (self.turn, self.board.piece_at(over)) {
            (Side::Goat, _) => Err(Illegal::GoatsCannotJump),
            (Side::Tiger, Some(Side::Goat)) => Ok(Move::Jump { from, to }),
            (Side::Tiger, Some(Side::Tiger)) => Err(Illegal::CannotJumpTiger { over }),
            (Side::Tiger, None) => Err(Illegal::NothingToJump { over }),
        }
    }

    /// The position before `last` and the move itself, if it can have led here.
    pub fn take_back(self, last: Proposal) -> Option<(Position, Move)> {
        let (mover, to) = (self.turn.other(), last.to);
        let (change, taken) = match last.from {
            None => (Move::Drop { to }, self.taken),
            Some(from) if from.landings().contains(to) => {
                (Move::Jump { from, to }, self.taken.checked_sub(1)?)
            }
            Some(from) => (Move::Step { from, to }, self.taken),
        };
        let flipped = self.board.toggled(change, mover);
        let board = super::Board::new(flipped.tigers, flipped.goats);
        let before = Setup { board, taken, turn: mover, rules: self.rules }.validate().ok()?;
        let mv = before.check(last).ok()?;
        (before.play(mv) == self).then_some((before, mv))
    }
}
