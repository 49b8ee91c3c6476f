//! A game to and from the record that the notations read and write.

use super::{Game, Snapshot};
use crate::notation::Record;

impl From<Record> for Game {
    /// Of a record longer than a history, the latest moves are kept.
    fn from(record: Record) -> Self {
        let mut game = Game::from(Snapshot { round: record.round, ..Snapshot::of(record.start) });
        record.moves.into_iter().for_each(|legal| game.push(legal));
        game
    }
}

impl Game {
    pub(crate) fn record(&self) -> Record {
        Record {
            moves: self.moves().to_vec(),
            ..Record::new(self.position_at(0), self.round_at(0))
        }
    }
}
