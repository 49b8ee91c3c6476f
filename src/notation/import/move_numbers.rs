//! Checks a list's move numbers. People number the rounds or each side's moves, from 1 or 0,
//! so every way of counting is kept until a number rules it out.

use super::error::ImportFault;
use crate::notation::Record;
use crate::rules::{Position, Round, Side};

#[derive(Clone, Copy)]
struct Count {
    plies_to_a_number: usize,
    /// The plies that this count has behind it at the list's first move.
    head_start: usize,
}

impl Count {
    fn number_at(self, ply: usize) -> u16 {
        let number = (self.head_start + ply) / self.plies_to_a_number;
        u16::try_from(number).unwrap_or(u16::MAX).min(Round::LAST.number())
    }
}

pub(super) struct MoveNumbers {
    /// Those that fit so far, the likeliest first.
    counts: Vec<Count>,
    /// The ply of the latest number.
    latest: Option<usize>,
    start: Position,
    /// Once every goat is placed, a position need not say how long the game has gone on.
    any_first_number: bool,
}

impl MoveNumbers {
    pub(super) fn new(record: &Record) -> Self {
        let (start, round) =
            (record.end(), record.round.after(record.start.turn(), record.moves.len()));
        let half = usize::from(start.turn() == Side::Tiger);
        let played = 2 * usize::from(round.number()) + half;
        let counts = [(2, played), (2, 2 + half), (2, 2), (1, played - 1), (1, 1), (2, 0), (1, 0)];
        let count = |(plies_to_a_number, head_start)| Count { plies_to_a_number, head_start };
        let any_first_number = start.in_hand() == 0 && round == Round::earliest(start);
        Self { counts: counts.map(count).into(), latest: None, start, any_first_number }
    }

    pub(super) fn have_begun(&self) -> bool {
        self.latest.is_some()
    }

    /// `number` stands before the list's move `ply`, which is `side`'s.
    pub(super) fn check(&mut self, number: u16, ply: usize, side: Side) -> Result<(), ImportFault> {
        if ply == 0 && self.any_first_number {
            let (first, half) = (usize::from(number), usize::from(side == Side::Tiger));
            self.counts.insert(0, Count { plies_to_a_number: 1, head_start: first });
            self.counts.insert(0, Count { plies_to_a_number: 2, head_start: 2 * first + half });
        }
        // Whoever numbers single moves numbers them all, so `1. c1 a1b1 3.` has lost a round.
        let is_next = ply == self.latest.map_or(0, |latest| latest + 1);
        let expected = self.counts[0].number_at(ply);
        let fits =
            |it: &Count| it.number_at(ply) == number && (is_next || it.plies_to_a_number > 1);
        if self.counts.iter().any(fits) {
            self.counts.retain(fits);
            self.latest = Some(ply);
            Ok(())
        } else if number < expected {
            Err(ImportFault::Misnumbered { expected })
        } else if ply == 0 && self.start == Position::start(self.start.rules()) {
            Err(ImportFault::BeginningMissing { number })
        } else {
            Err(ImportFault::MoveMissing { number: expected, side })
        }
    }
}
