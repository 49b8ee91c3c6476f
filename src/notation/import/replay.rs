//! Plays a list of moves. Separators do not tell where a move ends; the game does.

use super::error::{BadMove, ImportFault, Stop};
use super::move_numbers::MoveNumbers;
use super::words::{self, Meaning, PointNumbering, Word};
use super::{Inference, asides, chat};
use crate::notation::{HISTORY_LIMIT, Record};
use crate::rules::{GameResult, Point, Position, Proposal, Repeats};

/// A list that was read whole.
pub(super) struct Replayed<'a> {
    pub(super) record: Record,
    pub(super) inferred: Vec<Inference>,
    /// The word in which each of the list's moves ends.
    pub(super) moves: Vec<&'a str>,
}

/// `start` with every move in `list` added, or the first fault.
pub(super) fn read_list<'a>(start: &Record, list: &'a str) -> Result<Replayed<'a>, Stop<'a>> {
    let (words, has_remarks) = chat::without_remarks(list, &words::split(list));
    let remarks = has_remarks.then_some(Inference::Remarks);
    if !has_numbered_points(&words) {
        return replay(start, list, &asides::main_line(words)?, None, remarks);
    }
    let words = asides::numbered_main_line(list, &words);
    let [from_zero, from_one] =
        [PointNumbering::FromZero, PointNumbering::FromOne].map(|numbering| {
            let words = Vec::from_iter(words.iter().map(|word| as_points(word, numbering)));
            replay(start, list, &words, Some(numbering), remarks)
        });
    let progress = |stop: &Stop| words::offset(list, stop.1);
    match (from_zero, from_one) {
        (Ok(_), Ok(_)) => Err(Stop(ImportFault::AmbiguousNumbering, list.trim())),
        (Ok(game), Err(_)) | (Err(_), Ok(game)) => Ok(game),
        (Err(zero), Err(one)) => Err(if progress(&one) > progress(&zero) { one } else { zero }),
    }
}

/// The first two words that may be moves decide.
fn has_numbered_points(words: &[Word]) -> bool {
    let is_number = |word: &&Word| matches!(word.meaning, Meaning::Number(_));
    let opening = words.iter().filter(|word| is_number(word) || word.points() > 0).take(2);
    opening.clone().next().is_some() && opening.into_iter().all(|word| is_number(&word))
}

fn as_points<'a>(word: &Word<'a>, numbering: PointNumbering) -> Word<'a> {
    let numbers = match word.meaning {
        Meaning::Number(number) => vec![number],
        Meaning::Result(GameResult::Won(_)) if word.text.starts_with('0') => vec![0, 1],
        Meaning::Result(GameResult::Won(_)) => vec![1, 0],
        _ => return word.clone(),
    };
    let points = numbers.into_iter().map(|it| numbering.point(it)).collect::<Option<_>>();
    Word { meaning: points.map_or(Meaning::Mistyped, Meaning::Points), ..word.clone() }
}

fn replay<'a>(
    start: &Record,
    list: &'a str,
    words: &[Word<'a>],
    numbering: Option<PointNumbering>,
    remarks: Option<Inference>,
) -> Result<Replayed<'a>, Stop<'a>> {
    if let Some(number) = second_game(words) {
        return Err(Stop(ImportFault::MoreThanOne, number));
    }
    let (record, positions) = (start.clone(), start.positions());
    let numbers = MoveNumbers::new(start);
    let mut game =
        Replay { list, record, moves: Vec::new(), positions, numbers, numbering, picked: None };
    for at in 0..words.len() {
        game.take(&words[..at], &words[at], &words[at + 1..])?;
    }
    game.finish_move()?;
    let inferred = numbering.map(Inference::Numbering).into_iter().chain(remarks).collect();
    Ok(Replayed { record: game.record, inferred, moves: game.moves })
}

/// Where the move numbers start again from 1.
fn second_game<'a>(words: &[Word<'a>]) -> Option<&'a str> {
    let numbered = words.array_windows().filter(|[_, next]| next.points() > 0);
    let mut later = numbered.skip_while(|[word, _]| word.meaning != Meaning::MoveNumber(2));
    later.find(|[word, _]| word.meaning == Meaning::MoveNumber(1)).map(|[word, _]| word.text)
}

struct Replay<'a> {
    list: &'a str,
    record: Record,
    /// The word in which each of the list's moves ends.
    moves: Vec<&'a str>,
    /// From the start to the present.
    positions: Vec<Position>,
    numbers: MoveNumbers,
    numbering: Option<PointNumbering>,
    /// The first point of a move whose second is still to come, and its word.
    picked: Option<(Point, &'a str)>,
}

impl<'a> Replay<'a> {
    fn position(&self) -> Position {
        self.positions[self.record.moves.len()]
    }

    fn take(&mut self, earlier: &[Word], word: &Word<'a>, later: &[Word]) -> Result<(), Stop<'a>> {
        let (text, turn) = (word.text, self.position().turn());
        let next = later.iter().take(4).find(|it| !it.is_label());
        let precedes_points = next.is_some_and(|it| matches!(it.meaning, Meaning::Points(_)));
        let are_labelled = || {
            let is_side = |it: &Word| matches!(it.meaning, Meaning::Side(_));
            earlier.iter().find(|it| is_side(it) || it.is_like_a_move()).is_none_or(is_side)
        };
        match word.meaning {
            Meaning::Points(ref points) => self.take_points(points, text),
            Meaning::Pgn(side, proposal) => {
                self.finish_move()?;
                if side != turn && self.position().ending().is_none() {
                    return Err(self.blame(text, BadMove::OutOfTurn));
                }
                self.play(proposal, text)
            }
            Meaning::MoveNumber(number) => {
                self.take_number(number, text)?;
                // The list may end on a number, but not on a stand-in for its move, such as `???`.
                let rest = &self.list[words::offset(self.list, text) + text.len()..];
                let is_blank = |it: char| it.is_whitespace() || ".…:)*".contains(it);
                match later.is_empty().then(|| rest.trim_matches(is_blank)) {
                    Some(marks) if marks.starts_with('?') => {
                        Err(self.blame(marks, BadMove::Unreadable))
                    }
                    _ => Ok(()),
                }
            }
            // With no mark, it may as well be what is left of a move.
            Meaning::Number(number)
                if next.is_some_and(Word::is_like_a_move)
                    && earlier.last().is_none_or(|last| last.number().is_none())
                    && (self.numbers.have_begun() || self.moves.is_empty()) =>
            {
                self.take_number(number, text)
            }
            Meaning::Side(_) if text.len() > 1 => Ok(()),
            // So may a single letter, unless the moves have had one from the first.
            Meaning::Side(side) if side == turn && precedes_points && are_labelled() => Ok(()),
            Meaning::Filler if text.len() > 1 || self.picked.is_some() => Ok(()),
            Meaning::Result(_) | Meaning::Wins | Meaning::Resigns
                if !later.iter().any(Word::is_like_a_move) =>
            {
                self.finish_move()?;
                self.take_result(earlier, word, later)
            }
            _ => Err(self.blame(text, BadMove::Unreadable)),
        }
    }

    fn take_number(&mut self, number: u16, text: &'a str) -> Result<(), Stop<'a>> {
        self.finish_move()?;
        let checked = self.numbers.check(number, self.moves.len(), self.position().turn());
        checked.map_err(|fault| Stop(fault, text))
    }

    fn take_result(
        &mut self,
        earlier: &[Word],
        word: &Word<'a>,
        later: &[Word],
    ) -> Result<(), Stop<'a>> {
        let named = earlier.last().into_iter().chain(later.iter().take(3)).find_map(|it| match it
            .meaning
        {
            Meaning::Side(side) => Some(side),
            _ => None,
        });
        let result = match (&word.meaning, named) {
            (&Meaning::Result(result), _) => result,
            (Meaning::Wins, Some(side)) => GameResult::Won(side),
            (Meaning::Resigns, Some(side)) => GameResult::Won(side.other()),
            _ => GameResult::Won(self.position().turn().other()),
        };
        match self.record.result.replace(result) {
            Some(other) if other != result => Err(Stop(ImportFault::TwoResults, word.text)),
            _ => Ok(()),
        }
    }

    fn take_points(&mut self, points: &[Point], text: &'a str) -> Result<(), Stop<'a>> {
        if let [from, to] = *points {
            self.finish_move()?;
            return self.play(Proposal { from: Some(from), to }, text);
        }
        for &point in points {
            let (position, from) = (self.position(), self.picked.map(|(from, _)| from));
            if from.is_none() && !position.is_drop_turn() && position.ending().is_none() {
                self.picked = Some((point, text));
            } else {
                self.play(Proposal { from, to: point }, text)?;
            }
        }
        Ok(())
    }

    fn finish_move(&self) -> Result<(), Stop<'a>> {
        self.picked.map_or(Ok(()), |(_, text)| Err(self.blame(text, BadMove::Unfinished)))
    }

    fn play(&mut self, proposal: Proposal, text: &'a str) -> Result<(), Stop<'a>> {
        let checked = self.position().check(proposal);
        let mv = checked.map_err(|cause| self.blame(text, BadMove::Illegal(cause)))?;
        let next = self.position().play(mv);
        let mut remembered = self.positions.iter().rev().take(HISTORY_LIMIT + 1);
        if self.record.repeats == Repeats::Banned && remembered.any(|&it| it == next) {
            return Err(self.blame(text, BadMove::Repeats));
        }
        self.positions.push(next);
        self.record.moves.push(mv);
        self.moves.push(text);
        self.picked = None;
        Ok(())
    }

    /// Blames the move that is being read, which ends with `last`.
    fn blame(&self, last: &'a str, cause: BadMove) -> Stop<'a> {
        let (round, side) =
            (self.record.round_after(self.record.moves.len()), self.position().turn());
        let culprit = words::span(self.list, self.picked.map_or(last, |(_, first)| first), last);
        Stop(ImportFault::Move { round, side, cause, numbering: self.numbering }, culprit)
    }
}
