//! Moves with their rounds' numbers, as annotators write them: `12. c2`, `12… b2-c3`.

use super::written_move;
use crate::rules::{Move, Round, Side};

/// Numbers a line that `mover` begins in `round`.
#[derive(Clone, Copy)]
pub(in crate::web) struct Numbering {
    round: Round,
    mover: Side,
}

impl Numbering {
    pub(in crate::web) fn new(round: Round, mover: Side) -> Self {
        Self { round, mover }
    }

    fn is_goats(self, ply: usize) -> bool {
        ply.is_multiple_of(2) == (self.mover == Side::Goat)
    }

    /// The move that comes `ply` moves into the line, named by itself.
    pub(in crate::web) fn name(self, ply: usize, made: Move) -> String {
        let dots = if self.is_goats(ply) { "." } else { "…" };
        format!("{}{dots} {}", self.round.after(self.mover, ply), written_move(made))
    }

    /// The moves in a row, where the tigers' answer needs no number of its own.
    pub(in crate::web) fn names(self, line: &[Move]) -> Vec<String> {
        let name = |(ply, &made)| match ply == 0 || self.is_goats(ply) {
            true => self.name(ply, made),
            false => written_move(made),
        };
        line.iter().enumerate().map(name).collect()
    }

    pub(in crate::web) fn line(self, line: &[Move]) -> String {
        self.names(line).join(" ")
    }
}
