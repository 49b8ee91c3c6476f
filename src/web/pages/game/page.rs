//! The game page's view model. What stands above the board has one height, so that the board never
//! moves under a finger. Advice, offers and buttons go beneath it.

use askama::Template;
use axum::response::Response;

use super::chooser::Chooser;
use super::ending::{EndingView, OfferView, resignations};
use super::status::{self, Opponent};
use crate::engine::Skill;
use crate::game::{GameEnd, Turn};
use crate::notation::Keyword;
use crate::rules::{Move, Position, Repeats, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{KeptGame, MoveInput, Problem, RequestContext, RequestNotice};
use crate::web::view::{
    Layout, Link, Mark, MoveListView, QueryFields, TurnView, narration, opponent_name, render,
};

pub(super) enum Advice {
    None,
    /// The first half of a hint, which names no move.
    Nudge(Vec<Sentence>),
    Hint(Move, Vec<Sentence>),
    /// A word on the person's last move, with that move's ply if it is marked.
    Warning(Vec<Sentence>, Option<usize>),
}

#[derive(Template)]
#[template(path = "play.html")]
struct GamePage<'a> {
    layout: Layout<'a>,
    position: Position,
    turn: &'a TurnView,
    mood: &'static str,
    heading: Sentence,
    /// The side whose head stands by the heading.
    featured: Side,
    round: Sentence,
    opponent: Option<Sentence>,
    is_banned: bool,
    /// How to win, before the first move.
    goal: Option<Sentence>,
    hint: Vec<Sentence>,
    is_nudged: bool,
    warning: Vec<Sentence>,
    marked_ply: Option<usize>,
    offer: Option<OfferView>,
    /// A draw that was turned down can still be taken.
    can_take_draw: bool,
    /// How one of two people offers a draw.
    offering: Option<Link<'a>>,
    /// The page came from a short link, as a friend's move does.
    is_received: bool,
    awaits_computer: bool,
    ending: Option<EndingView>,
    /// At the end: the way to its mistakes, and to a report that has it, with that link's label.
    practice: Option<(Link<'a>, Link<'a>, Sentence)>,
    is_in_course: bool,
    undo: Option<QueryFields>,
    /// The same game with the coach switched, and the switch's label.
    coach: (QueryFields, Sentence),
    resignations: Vec<(&'static str, Sentence)>,
    new_game: QueryFields,
    chooser: Option<Chooser>,
    /// Where the chooser's links lead.
    choose: Link<'a>,
    /// Where this game in another state leads.
    play: Link<'a>,
    review: Link<'a>,
    analysis: Link<'a>,
    export: Link<'a>,
    earlier_game: Option<Link<'a>>,
    share: Link<'a>,
    moves: Option<MoveListView>,
}

pub(super) fn show(
    context: &RequestContext,
    turn: &Turn,
    input: &MoveInput,
    notices: &[RequestNotice],
    advice: Advice,
) -> Result<Response, Problem> {
    let (game, snapshot, position) = (&turn.game, turn.game.snapshot(), turn.game.position());
    let opponent = Opponent::of(game, context, notices.contains(&RequestNotice::StandIn));
    let perfect_play = context.perfect_play(position.rules());
    let (end, is_fresh) = (game.end(), game.is_fresh());
    let is_declined = end.is_none() && notices.iter().any(|it| it.is_declined_draw());

    let picked = if let Advice::Hint(best, _) = &advice { best.from() } else { input.picked };
    let mut view = TurnView::new(turn, &MoveInput { picked, ..input.clone() }, notices);
    let (mut hint, mut warning, mut marked_ply) = (Vec::new(), Vec::new(), None);
    let is_nudged = matches!(advice, Advice::Nudge(_));
    match advice {
        Advice::None => {}
        Advice::Nudge(words) => hint = words,
        Advice::Warning(words, ply) => (warning, marked_ply) = (words, ply),
        Advice::Hint(best, words) => {
            (view.board, hint) = (view.board.pointing(best, Mark::Advised), words);
        }
    }
    if opponent.skill == Some(Skill::Newcomer) && end.is_none() {
        view.board = view.board.marking(position.threatened_goats(), Mark::Danger);
    }
    view.news.extend(is_declined.then(|| say!("draw-declined")));
    view.notices.extend(opponent.notice.clone());

    let round = narration::round(snapshot);
    let headline = hint.first().cloned().or_else(|| view.headline());
    let title = headline.into_iter().chain([narration::game_state(game), round.clone()]);

    // A game that ends joins the visit's report, unless it is somebody's shared link.
    let has_ended = end.is_some() && !game.moves().is_empty();
    let joins = has_ended && context.visit.games.is_some() && !context.is_short_link();
    let context = &if joins { context.clone().gathering(game) } else { context.clone() };

    // A game under way stays the way back until a move is made here. The front page is no game yet.
    let (fields, kept) = (QueryFields::game(game), KeptGame::of(game));
    let earlier = context.visit.game.clone().filter(|it| it.code != kept.code);
    let stays = earlier.as_ref().is_some_and(|it| it.is_under_way) || !context.names_a_game();
    let context = &context.clone().leaving(earlier.clone());
    let leaving = context.clone().leaving(if stays { earlier } else { Some(kept.clone()) });
    // A study page finds the way back to this game in the game's own fields.
    let study = |route| match leaving.link(route).to(&fields) {
        link if stays => link,
        link => link.without_way_back(),
    };
    let share = match context.link_to_game(&kept).made_public(context) {
        link if is_declined => link.and(RequestNotice::Declined.word(), 1),
        link => link,
    };
    let lasting = notices.iter().filter(|it| it.lasts_until_a_move());
    let here = lasting.fold(context.link("/play").to(&fields), |link, it| link.and(it.word(), 1));

    let gathered = if has_ended { leaving.clone().gathering(game) } else { leaving.clone() };
    let earned = game.draw_offer();
    let offer = OfferView::of(game, earned.filter(|it| it.1).map(|it| it.0), notices);
    let page = GamePage {
        layout: Layout::new(&leaving, title).playing(game, here, &share),
        position,
        turn: &view,
        mood: status::mood(game, &opponent),
        heading: status::heading(game, &opponent),
        featured: end
            .and_then(GameEnd::winner)
            .or(snapshot.player.side())
            .unwrap_or(position.turn()),
        round,
        opponent: opponent.skill.map(|skill| opponent_name(skill, snapshot.repeats)),
        is_banned: snapshot.repeats == Repeats::Banned,
        goal: (is_fresh && view.news.is_empty() && view.refusal.is_none())
            .then(|| status::goal(position)),
        hint,
        is_nudged,
        warning,
        marked_ply,
        can_take_draw: earned.is_some() && offer.is_none(),
        offering: (opponent.skill.is_none() && end.is_none() && offer.is_none() && !is_fresh).then(
            || {
                context
                    .link("/play")
                    .to(&fields)
                    .and("offer", 1)
                    .and(RequestNotice::Offering.word(), 1)
            },
        ),
        offer,
        is_received: context.is_short_link(),
        awaits_computer: game.awaits_computer(),
        ending: EndingView::of(game, opponent.skill, perfect_play),
        practice: has_ended
            .then(|| (study("/retry"), gathered.link("/report"), context.report_label(&gathered))),
        is_in_course: context.visit.place().is_some(),
        undo: game.undone().map(|it| QueryFields::game(&it).with_notice(RequestNotice::Undone)),
        coach: match snapshot.is_coached {
            true => (fields.clone().without("coach"), say!("coach-switch-off")),
            false => (fields.clone().with("coach", 1), say!("coach-switch-on")),
        },
        resignations: resignations(snapshot.player),
        new_game: QueryFields::choices(snapshot),
        chooser: is_fresh.then(|| Chooser::new(snapshot, perfect_play)),
        choose: context.link("/new"),
        play: context.link("/play"),
        review: study("/review"),
        analysis: study("/analysis"),
        export: study("/export"),
        earlier_game: context.link_back(),
        share,
        moves: MoveListView::of(game),
    };
    Ok(view.with_status(render(&page)?))
}
