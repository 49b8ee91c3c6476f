//! The game's events and states as sentences.

use crate::engine::Skill;
use crate::game::{Game, Refusal, Stall};
use crate::rules::{Board, Ending, Illegal, Impossible, Move, Position, Side, TIGERS};
use crate::web::words::{Sentence, say};

fn made(made: Move, mover: Side) -> Sentence {
    match made {
        Move::Drop { to } => say!("made-drop", to = to),
        Move::Step { from, to } => say!("made-step", side = mover, from = from, to = to),
        Move::Jump { from, to } => {
            say!("made-jump", from = from, to = to, over = from.halfway_to(to))
        }
    }
}

/// A move that the board does not show yet.
pub(in crate::web) fn coming(next: Move, mover: Side) -> Sentence {
    match next {
        Move::Drop { to } => say!("coming-drop", to = to),
        Move::Step { from, to } => say!("coming-step", side = mover, from = from, to = to),
        Move::Jump { from, to } => say!("coming-jump", from = from, over = from.halfway_to(to)),
    }
}

/// The moves from `first_ply` on.
pub(in crate::web) fn news(game: &Game, first_ply: usize) -> Vec<Sentence> {
    let plies = first_ply..game.moves().len();
    plies.map(|ply| made(game.moves()[ply], game.position_at(ply).turn())).collect()
}

pub(in crate::web) fn to_move(side: Side) -> Sentence {
    say!("to-move", side = side)
}

/// Who is to move, or who has won and why.
pub(in crate::web) fn state(position: Position) -> Sentence {
    match position.ending() {
        None => to_move(position.turn()),
        Some(Ending::TigersTrapped) => say!("end-trapped"),
        Some(Ending::GoatsBlocked) => say!("end-blocked"),
        Some(Ending::GoatsTaken) => say!("end-taken", taken = position.taken()),
    }
}

pub(in crate::web) fn counts(position: Position) -> Sentence {
    say!("counts", hand = position.in_hand(), taken = position.taken())
}

pub(in crate::web) fn pieces(board: Board) -> [Sentence; 2] {
    let (tigers, goats) = (board.tigers(), board.goats());
    [
        say!("words-tigers", count = tigers.len(), points = tigers),
        say!("words-goats", count = goats.len(), points = goats),
    ]
}

pub(in crate::web) fn stall(stall: Stall) -> Sentence {
    match stall {
        Stall::ThirdRepetition => say!("stall-repetition"),
        Stall::NoProgress { rounds } => say!("stall-rounds", rounds = rounds),
    }
}

/// A skill's name, and how it plays.
pub(in crate::web) fn skill(skill: Skill) -> (Sentence, Sentence) {
    match skill {
        Skill::Newcomer => (say!("skill-1"), say!("skill-1-about")),
        Skill::Regular => (say!("skill-2"), say!("skill-2-about")),
        Skill::Expert => (say!("skill-3"), say!("skill-3-about")),
        Skill::Perfect => (say!("skill-4"), say!("skill-4-about")),
    }
}

pub(in crate::web) fn refusal(refusal: Refusal) -> Sentence {
    match refusal {
        Refusal::Illegal(fault) => illegal(fault),
        Refusal::ComputersTurn => say!("illegal-computers-turn"),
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
