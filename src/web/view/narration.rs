//! The game's events and states as sentences.

use crate::game::{Game, GameEnd, Snapshot};
use crate::rules::{Board, Ending, Move, Position, Side};
use crate::web::i18n::{Sentence, say};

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

/// What follows the number in the tally.
pub(in crate::web) fn in_hand(count: u8) -> Sentence {
    say!("tally-hand", count = count)
}

pub(in crate::web) fn pieces(board: Board) -> [Sentence; 2] {
    let (tigers, goats) = (board.tigers(), board.goats());
    [
        say!("words-tigers", count = tigers.len(), points = tigers),
        say!("words-goats", count = goats.len(), points = goats),
    ]
}

/// Like [`state`], but it knows the endings that are not on the board.
pub(in crate::web) fn game_state(game: &Game) -> Sentence {
    match game.end() {
        None | Some(GameEnd::OnBoard(_)) => state(game.position()),
        Some(GameEnd::OnlyRepeats(loser)) => say!("end-only-repeats", side = loser),
        Some(GameEnd::Resigned(loser)) => say!("end-resigned", side = loser),
        Some(GameEnd::Drawn) => say!("end-drawn"),
    }
}

/// A game that the tigers ended never began the round that its snapshot names.
pub(in crate::web) fn round(snapshot: Snapshot) -> Sentence {
    let is_unbegun = snapshot.position.ending().is_some() && snapshot.position.turn() == Side::Goat;
    say!("round", round = snapshot.round.number() - u16::from(is_unbegun))
}
