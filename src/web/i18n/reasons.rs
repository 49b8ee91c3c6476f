//! Why a move or a position is refused, in words.

use super::{Sentence, say};
use crate::game::Refusal;
use crate::rules::{Illegal, Impossible, TIGERS};

pub(in crate::web) fn refusal(refusal: &Refusal) -> Sentence {
    match refusal {
        Refusal::UnreadableMove(text) => say!("illegal-unreadable", text = text.as_str()),
        Refusal::UnreadablePoint(text) => say!("illegal-unreadable-point", text = text.as_str()),
        Refusal::ComputersTurn => say!("illegal-computers-turn"),
        Refusal::Illegal(fault) => illegal(*fault),
        Refusal::Repeats => say!("illegal-repeats"),
    }
}

pub(in crate::web) fn illegal(fault: Illegal) -> Sentence {
    match fault {
        Illegal::GameOver => say!("illegal-game-over"),
        Illegal::NotYourPiece { point, owner } => {
            say!("illegal-not-yours", point = point, side = owner)
        }
        Illegal::NoPieceThere { point } => say!("illegal-no-piece", point = point),
        Illegal::Occupied { point, owner } => say!("illegal-occupied", point = point, side = owner),
        Illegal::GoatsCannotMoveYet { in_hand } => say!("illegal-not-yet", hand = in_hand),
        Illegal::NoPieceChosen { mover } => say!("illegal-pick-first", side = mover),
        Illegal::NoLine { from, to } => say!("illegal-no-line", from = from, to = to),
        Illegal::GoatsCannotJump => say!("illegal-goat-jump"),
        Illegal::NothingToJump { over } => say!("illegal-nothing-to-jump", over = over),
        Illegal::CannotJumpTiger { over } => say!("illegal-jump-tiger", over = over),
    }
}

pub(in crate::web) fn impossible(fault: Impossible) -> Sentence {
    match fault {
        Impossible::TigerCount { tigers } if tigers < TIGERS => {
            say!("impossible-few-tigers", lacking = TIGERS - tigers)
        }
        Impossible::TigerCount { tigers } => say!("impossible-many-tigers", tigers = tigers),
        Impossible::TooManyTaken { taken, most } => {
            say!("impossible-taken", taken = taken, most = most)
        }
        Impossible::TooManyGoats { on_board, taken } => {
            say!("impossible-goats", goats = on_board, taken = taken)
        }
        Impossible::TigersMoveFirst => say!("impossible-turn"),
    }
}
