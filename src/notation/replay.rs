//! Plays a list of moves. Separators do not tell where a move ends; the game does.

use super::error::quoted;
use super::words::{self, Meaning, Word};
use super::{BadMove, ImportError, Record};
use crate::rules::{Point, Position, Proposal};

/// Adds every move in `list` to `record`, which has none yet, or fails at the first bad one.
pub(super) fn replay(record: Record, list: &str) -> Result<Record, ImportError> {
    let mut game = Replay { list, position: record.start, record, picked: None };
    let words = words::split(list);
    if let Some(text) = second_game(&words) {
        return Err(ImportError::MoreThanOne { text });
    }
    for word in &words {
        game.take(word)?;
    }
    match game.picked {
        Some((_, word)) => Err(game.error(word, BadMove::Unfinished)),
        None => Ok(game.record),
    }
}

/// Where the move numbers start again from 1.
fn second_game(words: &[Word]) -> Option<String> {
    let played = words.iter().skip_while(|word| word.points() == 0);
    let numbered = played.clone().zip(played.skip(1)).filter(|(_, next)| next.points() > 0);
    let (_, first) = numbered
        .skip_while(|(word, _)| word.meaning != Meaning::Number(Some(2)))
        .find(|(word, _)| word.meaning == Meaning::Number(Some(1)))?;
    Some(quoted(&format!("1. {}", first.text)))
}

struct Replay<'a> {
    list: &'a str,
    record: Record,
    position: Position,
    /// The first point of a move whose second is still to come.
    picked: Option<(Point, &'a Word<'a>)>,
}

impl<'a> Replay<'a> {
    fn take(&mut self, word: &'a Word) -> Result<(), ImportError> {
        match (&word.meaning, self.picked) {
            (Meaning::Number(_) | Meaning::Filler, _) => Ok(()),
            (Meaning::Prose | Meaning::Mistyped, _) => Err(self.error(word, BadMove::Unreadable)),
            (Meaning::Points(_), _) if self.names_the_goat_just_taken(word) => Ok(()),
            (Meaning::Points(points), _) => {
                points.iter().try_for_each(|&point| self.take_point(point, word))
            }
            (Meaning::Pgn(..), Some((_, first))) => Err(self.error(first, BadMove::Unfinished)),
            (&Meaning::Pgn(side, proposal), None) => {
                if side != self.position.turn() && self.position.ending().is_none() {
                    return Err(self.error(word, BadMove::OutOfTurn));
                }
                self.play(proposal, word)
            }
        }
    }

    /// OBX writes a capture as `A1C1(B1)`.
    fn names_the_goat_just_taken(&self, word: &Word) -> bool {
        let taken = self.record.moves.last().and_then(|last| last.captured());
        let before = self.list[..word.at].strip_suffix('(');
        before.is_some_and(|before| before.trim_end_matches(' ').ends_with(char::is_alphanumeric))
            && self.list[word.at + word.text.len()..].starts_with(')')
            && taken.is_some_and(|point| word.text.eq_ignore_ascii_case(point.name()))
    }

    fn take_point(&mut self, point: Point, word: &'a Word) -> Result<(), ImportError> {
        let from = self.picked.map(|(from, _)| from);
        if from.is_none() && !self.position.is_drop_turn() && self.position.ending().is_none() {
            self.picked = Some((point, word));
            return Ok(());
        }
        self.play(Proposal { from, to: point }, word)
    }

    fn play(&mut self, proposal: Proposal, word: &Word) -> Result<(), ImportError> {
        let checked = self.position.check(proposal);
        let legal = checked.map_err(|cause| self.error(word, BadMove::Illegal(cause)))?;
        self.position = self.position.play(legal);
        self.record.moves.push(legal);
        self.picked = None;
        Ok(())
    }

    /// Blames the move that is being read, which ends with `last`.
    fn error(&self, last: &Word, cause: BadMove) -> ImportError {
        let begins = self.picked.map_or(last.at, |(_, first)| first.at);
        ImportError::Move {
            round: self.record.round_after(self.record.moves.len()),
            side: self.position.turn(),
            text: quoted(&self.list[begins..last.at + last.text.len()]),
            cause,
        }
    }
}
