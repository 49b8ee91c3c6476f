//! Recognises pasted text: an optional title, then a position, moves, or a position and moves.
//! A text is read whole or not at all. `docs/notations.md` lists the forms.

mod array;
mod asides;
mod chat;
mod drawing;
mod error;
mod inference;
mod links;
mod move_numbers;
mod notes;
mod position;
mod record;
mod replay;
mod sequel;
mod several;
mod tags;
mod title;
mod words;
mod wrapping;

pub use error::{BadMove, BadPosition, Excerpt, ImportError, ImportFault, PositionField};
pub use inference::Inference;
pub use links::{FoundLink, PastedLink, find_links};
pub use record::read_record;
pub use several::split_games;
pub use words::PointNumbering;

use super::Record;
use crate::rules::{Board, GameResult, Position, Repeats, Round, Rules, Side};
use error::Stop;
use position::Start;
use tags::Tags;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    Game(Record, Vec<Inference>),
    /// Too little for a position: the goats taken are unknown, and perhaps the side to move.
    Board(Board, Option<Side>),
}

/// The rules for a text that does not state its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AssumedRules {
    pub rules: Option<Rules>,
    pub repeats: Repeats,
}

pub fn read_text(original: &str, assumed: AssumedRules) -> Result<Imported, ImportError> {
    // Each step keeps every character in its place, so that a fault is found in the original.
    let text = words::plain(original);
    let (text, tags, mut aside) =
        tags::strip(&text).map_err(|stop| stop.locate(&text, original))?;
    let text = chat::without_heads(&text);
    let drawings = drawing::find(&text).map_err(|stop| stop.locate(&text, original))?;
    let rest = asides::without_comments(
        &words::blanked(&text, drawings.iter().map(|it| it.1)),
        &mut aside,
    );
    let (imported, boards) = match drawings.first() {
        Some(&(board, _))
            if position::find(&rest).is_none() && !words::holds_a_round(&words::split(&rest)) =>
        {
            (Imported::Board(board, None), vec![board])
        }
        _ => match read_under_fitting_rules(&rest, tags, assumed) {
            Ok((Imported::Game(mut record, mut inferred), moves)) => {
                inferred.extend(aside.annotate(&mut record, original, &rest, &moves));
                let boards = record.positions().into_iter().map(Position::board).collect();
                (Imported::Game(record, inferred), boards)
            }
            Ok((alone @ Imported::Board(board, _), _)) => (alone, vec![board]),
            Err(stop) => return Err(stop.locate(&rest, original)),
        },
    };
    // A drawing beside a game can only illustrate it.
    match drawings.iter().find(|(board, _)| !boards.contains(board)) {
        Some((_, drawn)) => Err(Stop(ImportFault::MoreThanOne, drawn).locate(&text, original)),
        None => Ok(imported),
    }
}

/// What a text is, and the word in which each of its moves ends.
type Reading<'a> = (Imported, Vec<&'a str>);

/// Text that names no rules is the long game only if five captures cannot have ended it.
fn read_under_fitting_rules(
    text: &str,
    tags: Tags,
    assumed: AssumedRules,
) -> Result<Reading<'_>, Stop<'_>> {
    let tags = Tags { repeats: tags.repeats.or(Some(assumed.repeats)), ..tags };
    let rules = tags.rules.or(assumed.rules).unwrap_or_default();
    let outcome = read_under(text, rules, tags);
    let goes_on = match &outcome {
        _ if tags.rules.is_some() || rules == Rules::All => false,
        // The goats have moved since the fifth capture.
        Ok((Imported::Game(Record { start, .. }, _), _)) => {
            assumed.rules.is_none()
                && start.taken() == rules.captures_to_win()
                && start.turn() == Side::Tiger
        }
        Ok((Imported::Board(..), _)) => false,
        // A mistake that is still one in the long game is best told as that game sees it.
        Err(_) => true,
    };
    if !goes_on {
        return outcome;
    }
    let mut imported = read_under(text, Rules::All, tags)?;
    if let Imported::Game(_, inferred) = &mut imported.0 {
        inferred.push(Inference::LongGame);
    }
    Ok(imported)
}

fn read_under(text: &str, rules: Rules, tags: Tags) -> Result<Reading<'_>, Stop<'_>> {
    let above = |rows| text.split_at(words::offset(text, rows));
    let (record, mut rest) = match position::find(text).map(above) {
        Some((above, from_rows)) if !words::holds_a_round(&words::split(above)) => {
            match position::read(from_rows, rules)? {
                Start::Position(record, rest) => (record, rest),
                Start::Board(board, turn) => return Ok((Imported::Board(board, turn), Vec::new())),
            }
        }
        _ => {
            let start = Position::start(rules);
            let list = title::skip(text).ok_or(Stop(ImportFault::NothingFound, &text[..0]))?;
            (Record::new(start, Round::earliest(start)), list)
        }
    };
    let repeats = tags.repeats.unwrap_or_default();
    let (mut record, mut inferred, mut moves) =
        (Record { repeats, result: tags.result, ..record }, Vec::new(), Vec::new());
    // A further position can only say again where the game stands.
    loop {
        let rows = position::find(rest);
        let (list, from_rows) =
            rest.split_at(rows.map_or(rest.len(), |it| words::offset(rest, it)));
        let second = rows.map(|rows| Stop(ImportFault::MoreThanOne, rows));
        let more = replay::read_list(&record, list).map_err(|it| second.unwrap_or(it))?;
        record = more.record;
        inferred.retain(|it| !more.inferred.contains(it));
        inferred.extend(more.inferred);
        moves.extend(more.moves);
        let Some(second) = second else { break };
        match position::read(from_rows, rules) {
            Ok(Start::Position(again, after)) if again.start == record.end() => rest = after,
            _ => return Err(second),
        }
    }
    if let Some(winner) = record.end().winner()
        && record.result.take().is_some_and(|stated| stated != GameResult::Won(winner))
    {
        inferred.push(Inference::BoardDecides);
    }
    Ok((Imported::Game(record, inferred), moves))
}
