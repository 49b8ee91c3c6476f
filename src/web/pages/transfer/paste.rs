//! What a pasted text is, be it a link or a notation, or else why it is nothing.

use super::faults::explain;
use crate::game::{Game, Turn};
use crate::notation::import::{
    AssumedRules, Excerpt, Imported, Inference, PastedLink, find_links, read_text,
};
use crate::rules::{Board, Position, Side};
use crate::study::puzzle::Goal;
use crate::web::i18n::{Language, Sentence, reasons, say};
use crate::web::request::{BadField, Fields, ParsedGame};

#[derive(PartialEq)]
pub(super) enum Pasted {
    Game(Game, Vec<Inference>),
    Puzzle(Game, Goal),
    Board(Board, Option<Side>),
}

#[derive(Default)]
pub(super) struct PasteFault {
    pub(super) cause: Vec<Sentence>,
    pub(super) place: Option<Excerpt>,
}

impl<const N: usize> From<[Sentence; N]> for PasteFault {
    fn from(cause: [Sentence; N]) -> Self {
        Self { cause: cause.into(), place: None }
    }
}

impl From<BadField> for PasteFault {
    fn from(bad: BadField) -> Self {
        [say!("problem-field", field = bad.name), bad.cause].into()
    }
}

pub(super) fn read(text: &str, assumed: AssumedRules) -> Result<Pasted, PasteFault> {
    let mut links = find_links(text).map(|readings| longest_whole(&readings));
    if let Some(first) = links.next().transpose()? {
        let is_alone = links.all(|other| other.is_ok_and(|other| other == first));
        return if is_alone { Ok(first) } else { Err([say!("import-two-links")].into()) };
    }
    match read_text(text, assumed) {
        Ok(Imported::Game(record, inferred)) => Ok(Pasted::Game(record.into(), inferred)),
        Ok(Imported::Board(board, turn)) => Ok(Pasted::Board(board, turn)),
        Err(error) => Err(PasteFault { cause: explain(&error), place: error.place }),
    }
}

/// The position that a text leads to, or the fault in English, for the command line.
pub(crate) fn read_position(text: &str) -> Result<Position, String> {
    let cause = match read(text, AssumedRules::default()) {
        Ok(Pasted::Game(game, _) | Pasted::Puzzle(game, _)) => return Ok(game.position()),
        Ok(Pasted::Board(..)) => vec![say!("import-board-alone")],
        Err(fault) => fault.cause,
    };
    Err(Vec::from_iter(cause.iter().map(|it| Language::ENGLISH.plain(it))).join(" "))
}

/// If none is whole, the fault is that of the shortest, which has no stray word joined to it.
fn longest_whole(readings: &[PastedLink]) -> Result<Pasted, PasteFault> {
    let mut outcome = Err(PasteFault::default());
    for link in readings {
        outcome = outcome.or_else(|_| read_link(link));
    }
    outcome
}

fn read_link(link: &PastedLink) -> Result<Pasted, PasteFault> {
    let whole = |parsed: ParsedGame| match parsed.is_history_dropped() {
        true => Err(PasteFault::from([say!("import-link-history")])),
        false => Ok(parsed.game),
    };
    let fields = match link {
        PastedLink::Query(query) => Fields::of_query(query),
        PastedLink::Code(code) => {
            let damaged = |_| [say!("problem-link"), say!("problem-code-damaged")];
            let parsed = ParsedGame::of_code(code).map_err(damaged)?;
            return Ok(Pasted::Game(whole(parsed)?, Vec::new()));
        }
    };
    let game = whole(fields.game()?)?;
    let goal = |text: &str| text.parse().map_err(|_| say!("goal-unreadable", text = text));
    if let Some(goal) = fields.read("goal", goal)? {
        return Ok(Pasted::Puzzle(game, goal));
    }
    match fields.move_input()?.proposal {
        Some(Err(refusal)) => Err([reasons::refusal(&refusal)].into()),
        // A link to a refused move shows the position before it, and so does its import.
        proposal => Ok(Pasted::Game(Turn::by_person(game, proposal).game, Vec::new())),
    }
}
