//! `/`, `/play` and `/g/CODE`: a turn, and then the game page.

use axum::response::Response;
use percent_encoding::percent_decode_str;

use super::new_game::NewGame;
use super::page::{Advice, show};
use super::turn::PlayRequest;
use crate::game::Turn;
use crate::study::coach::Hint;
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, ParsedGame, Problem, RequestContext,
    RequestNotice,
};
use crate::web::view::{QueryFields, coaching};

pub(super) enum HomeRequest {
    New(NewGame),
    Play(PlayRequest),
}

impl FromFields for HomeRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        match fields.mentions_position() {
            true => PlayRequest::from_fields(fields).map(Self::Play),
            false => NewGame::read(fields, true).map(Self::New),
        }
    }
}

pub(super) async fn home(
    context: RequestContext,
    Parsed(request): Parsed<HomeRequest>,
) -> Result<Response, Problem> {
    match request {
        HomeRequest::Play(request) => turn(context, Parsed(request)).await,
        HomeRequest::New(NewGame(game)) => {
            let turn = Turn::by_person(game, None);
            show(&context, &turn, &MoveInput::default(), &[], Advice::None)
        }
    }
}

/// A page rather than a redirect, so that `og:url` is the address that a preview bot asked for.
pub(super) async fn short_link(context: RequestContext) -> Result<Response, Problem> {
    let code = percent_decode_str(context.route().trim_start_matches("/g/")).decode_utf8_lossy();
    let mut parsed = ParsedGame::of_code(&code).map_err(Problem::Code)?;
    parsed.notices.extend(context.notices());
    turn(context, Parsed(parsed.into())).await
}

pub(super) async fn turn(
    context: RequestContext,
    Parsed(request): Parsed<PlayRequest>,
) -> Result<Response, Problem> {
    let (turn, notices) = request.play(&context).await?;
    // With a move, this is the player's game.
    let context = if matches!(turn.played, Some(Ok(_))) { context.leaving(None) } else { context };
    if turn.changed_position() && !context.is_post() {
        let fields =
            notices.into_iter().fold(QueryFields::game(&turn.game), QueryFields::with_notice);
        return Ok(context.link("/play").to(&fields).redirect());
    }
    let advice = advise(&context, &request, &turn).await?;
    show(&context, &turn, &request.input, &notices, advice)
}

async fn advise(
    context: &RequestContext,
    request: &PlayRequest,
    turn: &Turn,
) -> Result<Advice, Problem> {
    let has_moved_on = request.parsed.notices.contains(&RequestNotice::Undone)
        || turn.game.agreed_result().is_some();
    let coached_ply = turn.game.last_ply_by_person().filter(|_| turn.game.snapshot().is_coached);
    let coached_ply = coached_ply.filter(|_| !has_moved_on);
    let wants_hint = (request.wants_hint || request.wants_nudge) && turn.game.end().is_none();
    if turn.refusal().is_some() || (!wants_hint && coached_ply.is_none()) {
        return Ok(Advice::None);
    }
    let (game, wants_nudge) = (turn.game.clone(), !request.wants_hint);
    let advice = context.run_on_pool(Priority::Move, move |engine| match coached_ply {
        Some(ply) if !wants_hint => {
            let (words, is_marked) = coaching::warning(&game, ply, engine);
            Advice::Warning(words, is_marked.then_some(ply))
        }
        _ => Hint::of(&game, engine).map_or(Advice::None, |hint| match wants_nudge {
            true => Advice::Nudge(coaching::nudge(&hint, game.position().turn())),
            false => Advice::Hint(hint.best, coaching::hint(&hint, &game)),
        }),
    });
    advice.await
}
