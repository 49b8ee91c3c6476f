//! What a pasted text is, be it a link or a notation, or else why it is nothing.

use super::faults::explain;
use crate::game::{Game, Turn};
use crate::notation::import::{
    AssumedRules, Excerpt, FoundLink, ImportError, ImportFault, Imported, Inference, PastedLink,
    find_links, read_record, read_text,
};
use crate::notation::link::without_punctuation;
use crate::rules::{Board, Side, Situation};
use crate::study::puzzle::Goal;
use crate::web::i18n::{Language, Sentence, reasons, say};
use crate::web::request::{BadField, Fields, ParsedGame, RequestNotice};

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

impl From<ImportError> for PasteFault {
    fn from(error: ImportError) -> Self {
        Self { cause: explain(&error), place: error.place }
    }
}

pub(super) fn read(text: &str, assumed: AssumedRules) -> Result<Pasted, PasteFault> {
    let only = <[_; 1]>::try_from(read_each(text, assumed));
    only.map_or_else(|_| Err(ImportError::from(ImportFault::TwoLinks).into()), |[pasted]| pasted)
}

/// What each link in the text opens, or else what the text itself is.
pub(super) fn read_each(text: &str, assumed: AssumedRules) -> Vec<Result<Pasted, PasteFault>> {
    let links = find_links(text, read_link);
    if !links.is_empty() {
        return links.into_iter().map(with_sequel).collect();
    }
    vec![match read_text(text, assumed) {
        Ok(Imported::Game(record, inferred)) => Ok(Pasted::Game(record.into(), inferred)),
        Ok(Imported::Board(board, turn)) => Ok(Pasted::Board(board, turn)),
        Err(error) => Err(error.into()),
    }]
}

/// The position that a text leads to, or the fault in English, for the command line.
pub(crate) fn read_position(text: &str) -> Result<Situation, String> {
    read_record(text).map(|record| Game::from(record).situation()).map_err(|error| {
        Vec::from_iter(explain(&error).iter().map(|it| Language::ENGLISH.plain(it))).join(" ")
    })
}

/// What the link opens, with any moves that follow it.
fn with_sequel(link: FoundLink<Pasted, PasteFault>) -> Result<Pasted, PasteFault> {
    let pasted = link.opened?;
    let (Pasted::Game(game, _) | Pasted::Puzzle(game, _)) = &pasted else { return Ok(pasted) };
    let (record, inferred) = link.sequel.continuing(game.record())?;
    let added = &record.moves[game.moves().len()..];
    if added.is_empty() && matches!(pasted, Pasted::Puzzle(..)) {
        return Ok(pasted);
    }
    let mut game = game.clone();
    added.iter().for_each(|&played| game.push(played));
    let game = game.annotated(Game::from(record.clone()).annotations());
    Ok(Pasted::Game(if added.is_empty() { game } else { game.ended_by(record.result) }, inferred))
}

fn read_link(link: &PastedLink) -> Result<Pasted, PasteFault> {
    let whole = |parsed: ParsedGame| match parsed.is_history_dropped() {
        true => Err(PasteFault::from([say!("import-link-history")])),
        _ if parsed.notices.contains(&RequestNotice::NotesDropped) => {
            Err([say!("notes-damaged")].into())
        }
        false => Ok(parsed.game),
    };
    let goal = |text: &str| text.parse().map_err(|_| say!("goal-unreadable", text = text));
    let fields = match link {
        PastedLink::Query(query) => Fields::of_query(query),
        PastedLink::Code(code) => {
            let damaged = |_| [say!("problem-link"), say!("problem-code-damaged")];
            let parsed = ParsedGame::of_code(code).map_err(damaged)?;
            return Ok(match without_punctuation(code).split_once("/puzzle/") {
                Some((_, text)) => Pasted::Puzzle(whole(parsed)?, goal(text).map_err(|it| [it])?),
                None => Pasted::Game(whole(parsed)?, Vec::new()),
            });
        }
    };
    let game = whole(fields.game()?)?;
    if let Some(goal) = fields.read("goal", goal)? {
        return Ok(Pasted::Puzzle(game, goal));
    }
    match fields.move_input()?.proposal {
        Some(Err(refusal)) => Err([reasons::refusal(&refusal)].into()),
        // A link to a refused move shows the position before it, and so does its import.
        proposal => Ok(Pasted::Game(Turn::by_person(game, proposal).game, Vec::new())),
    }
}
