//! Recognises pasted text: an optional title, then a position, moves, or a position and moves.
//! A text is read whole or not at all. `docs/notations.md` lists the forms.

mod asides;
mod drawing;
mod error;
mod links;
mod move_numbers;
mod position;
mod replay;
mod tags;
mod title;
mod words;

pub use error::{BadMove, BadPosition, Excerpt, ImportError, ImportFault, PositionField};
pub use links::{PastedLink, find_links};
pub use words::Numbering;

use super::{Keyword, Record, ascii_digit};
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

/// What the text did not state, and its reader should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inference {
    /// Play goes on past five captures.
    LongGame,
    Numbering(Numbering),
    /// The text states a result, but the game ended otherwise on the board.
    BoardDecides,
    /// The text is an [`Imported::Board`].
    BoardAlone,
}

impl Keyword for Inference {
    const WORDS: &[(&str, Self)] = &[
        ("long", Self::LongGame),
        ("from0", Self::Numbering(Numbering::FromZero)),
        ("from1", Self::Numbering(Numbering::FromOne)),
        ("ending", Self::BoardDecides),
        ("board", Self::BoardAlone),
    ];
}

/// The rules for a text that does not state its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AssumedRules {
    pub rules: Option<Rules>,
    pub repeats: Repeats,
}

pub fn read_text(original: &str, assumed: AssumedRules) -> Result<Imported, ImportError> {
    // Each step keeps every character in its place, so that a fault is found in the original.
    let is_line_end = |it| matches!(it, '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}');
    let plain = original.chars().map(|it| if is_line_end(it) { '\n' } else { ascii_digit(it) });
    let text = String::from_iter(plain);
    let (text, tags) = tags::strip(&text).map_err(|stop| stop.locate(&text, original))?;
    let drawing = drawing::find(&text).map_err(|stop| stop.locate(&text, original))?;
    let rest = asides::without_comments(&words::blanked(&text, drawing.map(|(_, drawn)| drawn)));
    let imported =
        read_under_fitting_rules(&rest, tags, assumed).map_err(|stop| stop.locate(&rest, original));
    let Some((board, drawn)) = drawing else { return imported };
    if position::find(&rest).is_none() && !words::holds_a_round(&words::split(&rest)) {
        return Ok(Imported::Board(board, None));
    }
    // A drawing beside a game can only illustrate it.
    match imported? {
        Imported::Game(record, inferred) if passes_through(&record, board) => {
            Ok(Imported::Game(record, inferred))
        }
        _ => Err(Stop(ImportFault::MoreThanOne, drawn).locate(&text, original)),
    }
}

fn passes_through(record: &Record, board: Board) -> bool {
    let mut position = record.start;
    let mut later = record.moves.iter().map(|&legal| {
        position = position.play(legal);
        position.board()
    });
    record.start.board() == board || later.any(|it| it == board)
}

/// Text that names no rules is the long game only if five captures cannot have ended it.
fn read_under_fitting_rules(
    text: &str,
    tags: Tags,
    assumed: AssumedRules,
) -> Result<Imported, Stop<'_>> {
    let tags = Tags { repeats: tags.repeats.or(Some(assumed.repeats)), ..tags };
    let rules = tags.rules.or(assumed.rules).unwrap_or_default();
    let outcome = read_under(text, rules, tags);
    let goes_on = match &outcome {
        _ if tags.rules.is_some() || rules == Rules::All => false,
        // The goats have moved since the fifth capture.
        Ok(Imported::Game(Record { start, .. }, _)) => {
            assumed.rules.is_none()
                && start.taken() == rules.captures_to_win()
                && start.turn() == Side::Tiger
        }
        Ok(Imported::Board(..)) => false,
        // A mistake that is still one in the long game is best told as that game sees it.
        Err(_) => true,
    };
    if !goes_on {
        return outcome;
    }
    let mut imported = read_under(text, Rules::All, tags)?;
    if let Imported::Game(_, inferred) = &mut imported {
        inferred.push(Inference::LongGame);
    }
    Ok(imported)
}

fn read_under(text: &str, rules: Rules, tags: Tags) -> Result<Imported, Stop<'_>> {
    let (record, list) = match position::find(text) {
        Some(rows) => {
            let (above, from_rows) = text.split_at(words::offset(text, rows));
            if words::holds_a_round(&words::split(above)) {
                return Err(Stop(ImportFault::MoreThanOne, rows));
            }
            if let Some(second) = position::find(&from_rows[rows.len()..]) {
                return Err(Stop(ImportFault::MoreThanOne, second));
            }
            match position::read(from_rows, rules)? {
                Start::Position(record, list) => (record, list),
                Start::Board(board, turn) => return Ok(Imported::Board(board, turn)),
            }
        }
        None => {
            let start = Position::start(rules);
            let list = title::skip(text).ok_or(Stop(ImportFault::NothingFound, &text[..0]))?;
            (Record::new(start, Round::earliest(start)), list)
        }
    };
    let record =
        Record { repeats: tags.repeats.unwrap_or_default(), result: tags.result, ..record };
    let (mut record, numbering) = replay::read_list(&record, list)?;
    let mut inferred = Vec::from_iter(numbering.map(Inference::Numbering));
    if let Some(winner) = record.end().winner()
        && record.result.take().is_some_and(|stated| stated != GameResult::Won(winner))
    {
        inferred.push(Inference::BoardDecides);
    }
    Ok(Imported::Game(record, inferred))
}
