//! What a person did on the board.

use super::{BadField, Fields};
use crate::game::{Game, Refusal};
use crate::rules::{Point, Proposal};

#[derive(Clone, Debug, Default)]
pub(in crate::web) struct MoveInput {
    pub(in crate::web) proposal: Option<Result<Proposal, Refusal>>,
    /// The piece that is picked up.
    pub(in crate::web) picked: Option<Point>,
    /// Enter was pressed on the board, or a piece that cannot move was tapped.
    pub(in crate::web) is_picking: bool,
    /// A point that was typed by itself.
    pub(in crate::web) typed_point: Option<Point>,
}

impl MoveInput {
    /// A point typed by itself picks up the mover's piece there, or plays the one move that ends there.
    #[must_use]
    pub(in crate::web) fn on(self, game: &Game) -> Self {
        let position = game.position();
        let is_open = !position.is_drop_turn() && game.end().is_none() && !game.awaits_computer();
        let Some(point) = self.typed_point.filter(|_| is_open) else { return self };
        if position.pieces(position.turn()).contains(point) {
            return Self { proposal: None, picked: Some(point), is_picking: true, ..self };
        }
        let moves = game.allowed_moves();
        let mut arrivals = moves.iter().filter(|it| it.to() == point);
        match (self.picked, arrivals.next(), arrivals.next()) {
            (None, Some(only), None) => {
                Self { proposal: Some(Ok(Proposal { from: only.from(), to: point })), ..self }
            }
            _ => self,
        }
    }
}

impl Fields {
    pub(in crate::web) fn move_input(&self) -> Result<MoveInput, BadField> {
        let from = self.text("pick")?.or(self.text("from")?).map(read_point);
        let picked = from.clone().and_then(Result::ok);
        // A tap on the board overrides what is left in the text box.
        let typed = self.text("typed")?.filter(|_| !self.has("pick"));
        let proposal = match self.text("move")?.or(typed) {
            Some(text) => Some(read_move(from, text)),
            None => from.and_then(Result::err).map(Err),
        };
        let is_picking = proposal.is_none() && (self.has("pick") || self.is_on("enter"));
        let typed_point = typed.filter(|_| !self.has("move")).and_then(|text| text.parse().ok());
        Ok(MoveInput { proposal, picked, is_picking, typed_point })
    }
}

fn read_point(text: &str) -> Result<Point, Refusal> {
    text.parse().map_err(|_| Refusal::UnreadablePoint(text.into()))
}

/// A move of two points ignores `from`.
fn read_move(from: Option<Result<Point, Refusal>>, text: &str) -> Result<Proposal, Refusal> {
    match text.parse().map_err(|_| Refusal::UnreadableMove(text.into()))? {
        Proposal { from: None, to } => Ok(Proposal { from: from.transpose()?, to }),
        proposal => Ok(proposal),
    }
}
