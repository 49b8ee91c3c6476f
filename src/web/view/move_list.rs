//! The moves of a game, a round to a line.

use askama::filters::Safe;

use crate::game::Game;
use crate::rules::{Move, Side};

/// A move as a player reads it, and may type it: `c3`, `a1-b1`, `a1×c1`.
fn write_move(out: &mut String, made: Move) {
    match made {
        Move::Drop { .. } => {}
        Move::Step { from, .. } => out.extend([from.name(), "-"]),
        Move::Jump { from, .. } => out.extend([from.name(), "×"]),
    }
    out.push_str(made.to().name());
}

pub(in crate::web) fn written_move(made: Move) -> String {
    let mut text = String::new();
    write_move(&mut text, made);
    text
}

pub(in crate::web) fn written_moves(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().copied().map(written_move)).join(", ")
}

pub(in crate::web) struct MoveList {
    pub(in crate::web) first_round: u16,
    /// A line for each round.
    lines: String,
}

impl MoveList {
    pub(in crate::web) fn of(game: &Game) -> Self {
        let mut lines = String::with_capacity(game.moves().len() * 7);
        for (ply, &made) in game.moves().iter().enumerate() {
            match (game.position_at(ply).turn(), ply) {
                (Side::Goat, 0) => {}
                (Side::Goat, _) => lines.push('\n'),
                (Side::Tiger, 0) => lines.push_str("… "),
                (Side::Tiger, _) => lines.push(' '),
            }
            write_move(&mut lines, made);
        }
        Self { first_round: game.round_at(0).number(), lines }
    }

    pub(in crate::web) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(in crate::web) fn rounds(&self) -> impl Iterator<Item = Safe<&str>> {
        self.lines.split('\n').map(Safe)
    }
}
