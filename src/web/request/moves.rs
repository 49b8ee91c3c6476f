//! What a person did on the board.

use super::{BadField, Fields};
use crate::game::Refusal;
use crate::rules::{Point, Proposal};

#[derive(Clone, Debug, Default)]
pub(in crate::web) struct MoveInput {
    pub(in crate::web) proposal: Option<Result<Proposal, Refusal>>,
    /// The piece that is picked up.
    pub(in crate::web) picked: Option<Point>,
    /// Enter was pressed on the board, or a piece that cannot move was tapped.
    pub(in crate::web) is_picking: bool,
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
        Ok(MoveInput { proposal, picked, is_picking })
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
