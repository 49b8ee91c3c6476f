//! `/import`: pasted text to a position or a game.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use crate::game::{Game, Turn};
use crate::notation::{BadMove, BadPosition, Field, ImportError, read_text};
use crate::rules::Rules;
use crate::web::i18n::reasons;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::{Layout, QueryFields, narration, render};

pub(super) struct ImportRequest {
    text: String,
    rules: Rules,
}

impl FromFields for ImportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        Ok(Self { text: fields.text("text")?.unwrap_or_default().into(), rules: fields.rules()? })
    }
}

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    layout: Layout<'a>,
    text: &'a str,
    fault: Vec<Sentence>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<ImportRequest>,
) -> Result<Response, Problem> {
    let (text, rules) = (request.text.as_str(), request.rules);
    let imported = match links_in(text)[..] {
        [] if text.is_empty() && !context.is_post() => Err(Vec::new()),
        [] => read_text(text, rules).map(Game::from).map_err(explain),
        [query] => read_link(query),
        [_, _, ..] => Err(vec![say!("import-two-links")]),
    };
    match imported {
        Ok(game) => {
            let route = if game.moves().is_empty() { "/analysis" } else { "/review" };
            Ok(context.link(route).to(&QueryFields::game(&game)).redirect())
        }
        Err(fault) => {
            let status = if fault.is_empty() { StatusCode::OK } else { StatusCode::BAD_REQUEST };
            let title = fault.first().cloned().into_iter().chain([say!("nav-import")]);
            Ok((status, render(&ImportPage { layout: Layout::new(&context, title), text, fault })?)
                .into_response())
        }
    }
}

/// The query of each different link of ours in the text, less any punctuation around it.
fn links_in(text: &str) -> Vec<&str> {
    let words = text.split(|it: char| it.is_whitespace() || "<>()[]\"'#".contains(it));
    let links = words.filter(|word| word.to_ascii_lowercase().contains("boardarray="));
    let queries = links.map(|link| link.split_once('?').map_or(link, |(_, query)| query));
    let mut queries: Vec<_> =
        queries.map(|it| it.trim_matches(|it: char| !it.is_alphanumeric())).collect();
    queries.dedup();
    queries
}

fn read_link(query: &str) -> Result<Game, Vec<Sentence>> {
    let fields = Fields::of_query(query);
    let turn = fields.game().and_then(|parsed| Ok((parsed, fields.move_input()?)));
    let (parsed, input) =
        turn.map_err(|bad| vec![say!("problem-field", field = bad.name), bad.cause])?;
    // A link to a refused move shows the position before it, and so does its import.
    if parsed.is_history_dropped() {
        Err(vec![say!("import-link-history")])
    } else {
        Ok(Turn::by_person(parsed.game, input.proposal).game)
    }
}

fn explain(error: ImportError) -> Vec<Sentence> {
    match error {
        ImportError::NothingFound => vec![say!("import-nothing")],
        ImportError::MoreThanOne { text } => {
            vec![say!("import-more-than-one", text = text.as_str())]
        }
        ImportError::BeginningMissing { round } => vec![say!("import-no-beginning", round = round)],
        ImportError::UnknownRules { text } => {
            vec![say!("import-unknown-rules", text = text.as_str())]
        }
        ImportError::Position(fault) => vec![say!("import-bad-position"), explain_position(fault)],
        ImportError::Move { round, side, text, cause } => {
            let cause = match cause {
                BadMove::Unreadable => say!("illegal-unreadable", text = text.as_str()),
                BadMove::Unfinished => say!("import-unfinished"),
                BadMove::OutOfTurn => narration::to_move(side),
                BadMove::Illegal(fault) => reasons::illegal(fault),
            };
            vec![say!("import-bad-move", round = round, side = side, text = text.as_str()), cause]
        }
    }
}

fn explain_position(fault: BadPosition) -> Sentence {
    match fault {
        BadPosition::RowCount { rows } => say!("import-row-count", rows = rows),
        BadPosition::RowLength { row, points } => {
            say!("import-row-length", row = row, points = points)
        }
        BadPosition::Character(found) => {
            say!("import-character", text = found.to_string().as_str())
        }
        BadPosition::Missing(Field::Turn) => say!("import-missing-turn"),
        BadPosition::Missing(Field::GoatMoves) => say!("import-missing-goat-moves"),
        BadPosition::Missing(Field::Taken) => say!("import-missing-taken"),
        BadPosition::TooFewGoatMoves { goat_moves, on_board } => {
            say!("import-few-goat-moves", moves = goat_moves, goats = on_board)
        }
        BadPosition::GoatsDoNotAddUp { in_hand, on_board, taken } => {
            say!("import-goat-sum", hand = in_hand, goats = on_board, taken = taken)
        }
        BadPosition::Impossible(fault) => reasons::impossible(fault),
    }
}
