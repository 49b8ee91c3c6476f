//! The moves of a game, a round to a line.

use std::sync::OnceLock;

use crate::game::Game;
use crate::rules::{Move, Point, Side};

/// A move as a player reads it, and may type it: `c3`, `a1-b1`, `a1×c1`. A page has many, so each
/// is written once.
fn name(made: Move) -> &'static str {
    static NAMES: [[OnceLock<String>; Point::COUNT]; Point::COUNT] =
        [const { [const { OnceLock::new() }; Point::COUNT] }; Point::COUNT];
    let Some((from, to)) = made.from().zip(Some(made.to())) else { return made.to().name() };
    let between = if matches!(made, Move::Jump { .. }) { "×" } else { "-" };
    NAMES[from.index()][to.index()].get_or_init(|| format!("{from}{between}{to}"))
}

pub(in crate::web) fn written_move(made: Move) -> String {
    name(made).into()
}

pub(in crate::web) fn written_moves(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().copied().map(name)).join(", ")
}

/// `parts::move_list` draws it. Each move is a button that sends `ply`, the number of moves up to
/// and including it. Links would each repeat the game, so a page would grow with its square.
pub(in crate::web) struct MoveListView {
    pub(in crate::web) first_round: u16,
    /// Each move, and whether it is the goats', which begins a round.
    pub(in crate::web) moves: Vec<(&'static str, bool)>,
}

impl MoveListView {
    /// `None` before the first move.
    pub(in crate::web) fn of(game: &Game) -> Option<Self> {
        let entry = |(ply, &made)| (name(made), game.position_at(ply).turn() == Side::Goat);
        let moves = Vec::from_iter(game.moves().iter().enumerate().map(entry));
        (!moves.is_empty()).then(|| Self { first_round: game.round_at(0).number(), moves })
    }
}
