//! The moves of a game, a round to a line.

use askama::FastWritable;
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

/// `parts::move_list` draws it. Each move is a button that sends `ply`, the number of moves up to
/// and including it. Links would each repeat the game, so a page would grow with its square.
pub(in crate::web) struct MoveListView {
    pub(in crate::web) first_round: u16,
    pub(in crate::web) items: Safe<String>,
}

impl MoveListView {
    /// `None` before the first move.
    pub(in crate::web) fn of(game: &Game) -> Option<Self> {
        let mut items = String::with_capacity(game.moves().len() * 48);
        for (ply, &made) in game.moves().iter().enumerate() {
            items += match (game.position_at(ply).turn(), ply) {
                (Side::Goat, _) => "<li>",
                (Side::Tiger, 0) => "<li><span>…</span> ",
                (Side::Tiger, _) => " ",
            };
            items += "<button name=\"ply\" value=\"";
            (ply + 1).write_into(&mut items, askama::NO_VALUES).ok()?;
            items += "\">";
            write_move(&mut items, made);
            items += "</button>";
        }
        (!items.is_empty())
            .then(|| Self { first_round: game.round_at(0).number(), items: Safe(items) })
    }
}
