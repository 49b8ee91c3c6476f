//! `/import`: pasted text to a game, a position, a puzzle or the editor.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::paste::{self, PasteFault, Pasted};
use super::several::Several;
use crate::game::{Game, Snapshot};
use crate::notation::Keyword;
use crate::notation::import::{AssumedRules, Inference};
use crate::rules::Rules;
use crate::web::i18n::say;
use crate::web::request::{
    BadField, Fields, FromFields, Parsed, Problem, RequestContext, check_limits,
};
use crate::web::view::{Layout, QueryFields, RadioGroup, render};

pub(super) struct ImportRequest {
    text: String,
    assumed: AssumedRules,
    /// Only the language was switched.
    is_draft: bool,
    /// Even one game goes to the report.
    is_adding: bool,
}

impl FromFields for ImportRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let (rules, repeats) = (fields.keyword("rules")?, fields.keyword("repeats")?);
        let assumed = AssumedRules { rules, repeats: repeats.unwrap_or_default() };
        Ok(Self {
            text: fields.text("text")?.unwrap_or_default().into(),
            assumed,
            is_draft: fields.has("translate"),
            is_adding: fields.is_on("add"),
        })
    }
}

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    layout: Layout<'a>,
    text: &'a str,
    fault: PasteFault,
    choices: [RadioGroup; 2],
    has_chosen: bool,
    fields: QueryFields,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(ImportRequest { text, assumed, is_draft, is_adding }): Parsed<ImportRequest>,
) -> Result<Response, Problem> {
    let whole = paste::read(&text, assumed);
    let pasted = match Several::read(&text, assumed, whole.as_ref().ok(), is_adding) {
        Some(several) => several.map(|it| add_to_report(&context, it)),
        None => whole.and_then(within_limits).map(|it| open(&context, it, assumed)),
    };
    let (status, fault) = match pasted {
        Ok(_) if is_draft => (StatusCode::OK, PasteFault::default()),
        Ok(redirect) => return Ok(redirect),
        Err(_) if text.is_empty() && (is_draft || !context.is_post()) => {
            (StatusCode::OK, PasteFault::default())
        }
        Err(fault) => (StatusCode::BAD_REQUEST, fault),
    };
    let title = fault.cause.first().cloned().into_iter().chain([say!("nav-import")]);
    let page = ImportPage {
        layout: Layout::new(&context, title).drafting("import"),
        text: &text,
        fault,
        choices: choices(assumed),
        has_chosen: assumed != AssumedRules::default(),
        fields: QueryFields::default().with_if(is_adding, "add", 1),
    };
    Ok((status, render(&page)?).into_response())
}

fn within_limits(pasted: Pasted) -> Result<Pasted, PasteFault> {
    if let Pasted::Game(game, _) = &pasted {
        check_limits(game.annotations()).map_err(|cause| [cause])?;
    }
    Ok(pasted)
}

fn add_to_report(context: &RequestContext, Several { games, unread }: Several) -> Response {
    let unread = Vec::from_iter(unread.iter().map(usize::to_string)).join(".");
    let context = context.clone().reporting(&context.reported().followed_by(games));
    let fields = QueryFields::default().with_if(!unread.is_empty(), "unread", unread);
    context.link("/report").to(&fields).redirect()
}

fn open(context: &RequestContext, pasted: Pasted, assumed: AssumedRules) -> Response {
    let (route, fields, inferred) = match pasted {
        Pasted::Game(game, inferred) if is_bare_position(&game) => {
            ("/analysis", QueryFields::line(&game), inferred)
        }
        Pasted::Game(game, inferred) => {
            let route = if game.moves().is_empty() { "/analysis" } else { "/review" };
            (route, QueryFields::game(&game), inferred)
        }
        Pasted::Puzzle(game, goal) => {
            ("/puzzle", QueryFields::line(&game).with("goal", goal), Vec::new())
        }
        Pasted::Board(board, turn) => {
            let known =
                [("turn", turn.map(Keyword::word)), ("rules", assumed.rules.map(Rules::word))];
            let known = known.into_iter().filter_map(|(name, word)| Some((name, word?)));
            let fields =
                known.fold(QueryFields::default(), |all, (name, word)| all.with(name, word));
            ("/edit", fields.with("boardarray", board), vec![Inference::BoardAlone])
        }
    };
    let words = Inference::write_list(&inferred);
    context.link(route).to(&fields.with_if(!words.is_empty(), "read", words)).redirect()
}

/// It is nobody's game, so there is none to go back to.
fn is_bare_position(game: &Game) -> bool {
    *game == Game::from(Snapshot { round: game.snapshot().round, ..Snapshot::of(game.position()) })
}

fn choices(assumed: AssumedRules) -> [RadioGroup; 2] {
    let mut rules = RadioGroup::rules(assumed.rules.unwrap_or_default());
    rules.options.iter_mut().for_each(|(.., is_chosen)| *is_chosen &= assumed.rules.is_some());
    rules.options.insert(0, (String::new(), say!("import-rules-infer"), assumed.rules.is_none()));
    [rules, RadioGroup::repeats(assumed.repeats)]
}
