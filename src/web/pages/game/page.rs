//! The game page's view model.

use askama::Template;
use axum::response::Response;

use super::chooser::Chooser;
use super::status::{self, Opponent};
use crate::engine::Skill;
use crate::game::{Game, GameEnd, Player, Snapshot, Turn};
use crate::notation::Keyword;
use crate::rules::{GameResult, Move, Position, Repeats, Side};
use crate::web::i18n::{Sentence, say};
use crate::web::request::{KeptGame, MoveInput, Problem, RequestContext, RequestNotice};
use crate::web::view::{
    Layout, Link, Mark, MoveListView, QueryFields, TurnView, narration, render, skill_name,
};

pub(super) enum Advice {
    None,
    Hint(Move, Vec<Sentence>),
    Warning(Vec<Sentence>),
}

#[derive(Template)]
#[template(path = "play.html")]
struct GamePage<'a> {
    layout: Layout<'a>,
    position: Position,
    fields: &'a QueryFields,
    turn: &'a TurnView,
    mood: &'static str,
    heading: Sentence,
    /// The side whose head stands by the heading.
    featured: Side,
    round: Sentence,
    opponent: Option<Sentence>,
    /// Why the opponent is not the one asked for.
    stand_in: Option<Sentence>,
    is_banned: bool,
    /// How to win, before the first move.
    goal: Option<Sentence>,
    warning: Vec<Sentence>,
    /// Why a draw may be taken, on the board that earns it.
    new_draw_offer: Option<Sentence>,
    has_draw_offer: bool,
    is_draw_proposed: bool,
    /// The page came from a short link, as a friend's move does.
    is_received: bool,
    awaits_computer: bool,
    ending: Option<EndingView>,
    leads_with_review: bool,
    undo: Option<QueryFields>,
    /// Each way to resign: its `result`, and its label.
    resignations: Vec<(&'static str, Sentence)>,
    new_game: QueryFields,
    chooser: Option<Chooser>,
    /// Where the chooser's links lead.
    choose: Link<'a>,
    review: Link<'a>,
    analysis: Link<'a>,
    export: Link<'a>,
    earlier_game: Option<Link<'a>>,
    share: Link<'a>,
    moves: Option<MoveListView>,
}

struct EndingView {
    reason: Sentence,
    /// The games on offer, the most fitting first.
    next: Vec<(Sentence, QueryFields)>,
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

    let (mut mood, mut warning) = (status::mood(game, &opponent), Vec::new());
    let picked = if let Advice::Hint(best, _) = &advice { best.from() } else { input.picked };
    let mut view = TurnView::new(turn, &MoveInput { picked, ..input.clone() }, notices);
    let mut headline = view.headline();
    match advice {
        Advice::None => {}
        Advice::Warning(words) => warning = words,
        Advice::Hint(best, words) => {
            (mood, headline) = ("hinted", words.first().cloned());
            (view.board, view.news) = (view.board.pointing(best, Mark::Advised), words);
        }
    }
    if opponent.skill == Some(Skill::Newcomer) && end.is_none() {
        view.board = view.board.marking(position.threatened_goats(), Mark::Danger);
    }

    // A game that the tigers ended never began the round that its snapshot names.
    let is_unbegun = position.ending().is_some() && position.turn() == Side::Goat;
    let round = say!("round", round = snapshot.round.number() - u16::from(is_unbegun));
    let title = headline.into_iter().chain([narration::game_state(game), round.clone()]);
    let (fields, kept) = (QueryFields::game(game), KeptGame::of(game));
    // A game under way stays the way back until a move is made here. The front page is no game yet.
    let earlier = context.visit.game.clone().filter(|it| it.code != kept.code);
    let stays = earlier.as_ref().is_some_and(|it| it.is_under_way) || !context.names_a_game();
    let context = &context.clone().leaving(earlier.clone());
    let leaving = context.clone().leaving(if stays { earlier } else { Some(kept.clone()) });
    let share = context.link_to_game(&kept).made_public(context);
    let here = context.link("/play").to(&fields);
    // A study page finds the way back to this game in the game's own fields.
    let study = |route| match leaving.link(route).to(&fields) {
        link if stays => link,
        link => link.without_way_back(),
    };
    let offer = game.draw_offer();
    let is_new = |&(_, is_new): &(_, bool)| is_new && !notices.contains(&RequestNotice::PlayOn);
    let page = GamePage {
        layout: Layout::new(&leaving, title).playing(game, here, &share),
        position,
        fields: &fields,
        turn: &view,
        mood,
        heading: status::heading(game, &opponent),
        featured: end
            .and_then(GameEnd::winner)
            .or(snapshot.player.side())
            .unwrap_or(position.turn()),
        round,
        opponent: opponent.skill.map(skill_name),
        stand_in: opponent.notice.clone(),
        is_banned: snapshot.repeats == Repeats::Banned,
        goal: (is_fresh && view.news.is_empty() && view.refusal.is_none())
            .then(|| status::goal(position)),
        warning,
        new_draw_offer: offer.filter(is_new).map(|(offer, _)| status::draw_offer(offer)),
        has_draw_offer: offer.is_some(),
        is_draw_proposed: game.is_draw_proposed(),
        is_received: context.is_short_link(),
        awaits_computer: game.awaits_computer(),
        ending: end
            .map(|end| ending(game, end, opponent.skill, |it| perfect_play.stand_in(it) == it)),
        leads_with_review: !game.moves().is_empty()
            && end.and_then(GameEnd::winner).is_some_and(|it| snapshot.is_computer(it)),
        undo: game.undone().map(|it| QueryFields::game(&it).with_notice(RequestNotice::Undone)),
        resignations: resignations(snapshot.player),
        new_game: QueryFields::choices(snapshot),
        chooser: is_fresh.then(|| Chooser::new(snapshot, perfect_play)),
        choose: context.link("/new"),
        review: study("/review"),
        analysis: study("/analysis"),
        export: study("/export"),
        earlier_game: context.link_back(),
        share,
        moves: MoveListView::of(game),
    };
    Ok(view.with_status(render(&page)?))
}

fn ending(
    game: &Game,
    end: GameEnd,
    opponent: Option<Skill>,
    can_play: impl Fn(Skill) -> bool,
) -> EndingView {
    let snapshot = game.snapshot();
    let person = snapshot.player.side();
    let beaten = opponent.filter(|_| end.winner() == person);
    let next_rung =
        beaten.and_then(|beaten| Skill::ALL.into_iter().find(|&it| it > beaten && can_play(it)));
    let next = [
        next_rung.map(|skill| (say!("next-opponent"), Snapshot { skill, ..snapshot })),
        Some((say!("rematch"), snapshot)),
        person.map(|side| {
            (say!("change-sides"), Snapshot { player: Player::One(side.other()), ..snapshot })
        }),
    ];
    EndingView {
        reason: narration::game_state(game),
        next: next
            .into_iter()
            .flatten()
            .map(|(label, it)| (label, QueryFields::choices(it)))
            .collect(),
    }
}

fn resignations(player: Player) -> Vec<(&'static str, Sentence)> {
    let by = |side: Side| GameResult::Won(side.other()).word();
    match player {
        Player::One(side) => vec![(by(side), say!("resign"))],
        Player::Both => [Side::Goat, Side::Tiger]
            .map(|side| (by(side), say!("resign-side", side = side)))
            .into(),
    }
}
