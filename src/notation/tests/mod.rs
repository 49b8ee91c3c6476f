mod damage;
mod drawings;
mod fuzz;
mod games;
mod messages;
mod notes;
mod positions;
mod properties;
mod refusals;

use super::Record;
use super::import::{AssumedRules, ImportError, ImportFault, Imported, Inference, read_text};
use crate::rules::Move;

fn read_game(text: &str, assumed: AssumedRules) -> Result<(Record, Vec<Inference>), ImportError> {
    match read_text(text, assumed)? {
        Imported::Game(record, inferred) => Ok((record, inferred)),
        board => panic!("{text} is read as {board:?}"),
    }
}

fn read(text: &str) -> Result<Record, ImportError> {
    Ok(read_game(text, AssumedRules::default())?.0)
}

fn inferred(text: &str) -> Vec<Inference> {
    read_game(text, AssumedRules::default()).unwrap().1
}

fn moves(text: &str) -> Result<String, ImportError> {
    Ok(Vec::from_iter(read(text)?.moves.iter().map(Move::to_string)).join(" "))
}

/// The fault, and the words that are blamed for it.
fn refusal(text: &str) -> (ImportFault, String) {
    match read_text(text, AssumedRules::default()) {
        Ok(imported) => panic!("{text} is read as {imported:?}"),
        Err(error) => (error.fault, error.place.map(|it| it.culprit).unwrap_or_default()),
    }
}
