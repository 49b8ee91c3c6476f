//! `/guess`: finding the winner's moves in a model game. Any move that the coach would not mark
//! scores, and the game then goes on as it was played.

use askama::Template;
use axum::response::Response;

use super::commentary::{Note, Notes};
use super::models::ModelView;
use crate::game::{Game, Player, Turn};
use crate::rules::{Move, Position};
use crate::study::coach::Judgement;
use crate::study::models::ModelGame;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, Problem, RequestContext, required,
};
use crate::web::view::{
    BoardView, Layout, Link, Mark, QueryFields, TurnView, coaching, narration, render, written_move,
};

pub(super) struct GuessRequest {
    model: &'static ModelGame,
    /// How many moves have been guessed, and how many of them scored.
    done: usize,
    score: usize,
    /// The last guess, if it scored and no page has said so yet.
    scored: Option<Move>,
    input: MoveInput,
}

impl FromFields for GuessRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let named =
            |text: &str| ModelGame::named(text).ok_or_else(|| say!("model-unknown", text = text));
        let model = required("game", fields.read("game", named)?)?;
        let done = fields.number("done", 0..=model.winners_plies().count() as u32)?.unwrap_or(0);
        let last = model.winners_plies().take(done).last().map(|ply| model.game.position_at(ply));
        let scored = fields.text("scored")?.and_then(|text| last?.check(text.parse().ok()?).ok());
        let score = fields.number("score", 0..=done as u32)?.unwrap_or(0);
        Ok(Self { model, done, score, scored, input: fields.move_input()? })
    }
}

#[derive(Template)]
#[template(path = "guess.html")]
struct GuessPage<'a> {
    layout: Layout<'a>,
    model: ModelView,
    position: Position,
    turn: &'a TurnView,
    mood: &'static str,
    heading: Sentence,
    score: Sentence,
    /// Why a guess is marked.
    why: Vec<Sentence>,
    /// Each with the move that it is about.
    notes: Vec<(String, Option<Note>)>,
    /// Where the board's form leads.
    target: Link<'a>,
    next: Option<Link<'a>>,
    is_over: bool,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(GuessRequest { model, done, score, scored, input }): Parsed<GuessRequest>,
) -> Result<Response, Problem> {
    let place = |done: usize, score: usize| {
        QueryFields::default().with("game", model.name).with("done", done).with("score", score)
    };
    let (moves, count) = (model.game.moves(), model.winners_plies().count());
    let ply = model.winners_plies().nth(done).unwrap_or(moves.len());
    let game = model.game.rewound(ply).played_by(Player::One(model.winner), model.loser);
    let input = input.on(&game);
    let turn = Turn { game: game.clone(), ..Turn::by_person(game.clone(), input.proposal.clone()) };
    let mut view = TurnView::new(&turn, &input, &[]);
    let (mut mood, mut why, mut notes, mut after) = ("", Vec::new(), Vec::new(), None);
    let mut heading = match done == count {
        true => narration::game_state(&game),
        false => say!("guess-task", side = model.winner),
    };
    let mut tally = (done, score);

    if let Some(Ok(guess)) = turn.played {
        let played = moves[ply];
        let marked = marked(&context, &game, guess, played).await?;
        tally = (done + 1, score + usize::from(marked.is_none()));
        // A note on the loser's move may give the answer away, so it too waits for the guess.
        notes = Notes::of(&context, &model.game).on_moves(ply.saturating_sub(1)..ply + 1);
        if marked.is_none() && notes.is_empty() {
            let fields = place(tally.0, tally.1).with("scored", guess);
            return Ok(context.link("/guess").to(&fields).redirect());
        }
        view.board = BoardView::still(game.position()).pointing(played, Mark::Advised);
        (mood, heading, view.news) = ("solved", say!("guess-scores"), vec![praise(guess, played)]);
        if let Some(judgement) = marked {
            (mood, heading) = ("mistaken", coaching::mark(&judgement));
            view.board = view.board.pointing(guess, Mark::Faulty);
            view.news = vec![say!("guess-went", made = written_move(played))];
            why = coaching::reason(&judgement, game.snapshot().round, true);
        }
        after = Some(place(tally.0, tally.1));
    } else if let Some(guess) = scored.filter(|_| !input.is_picking) {
        let last = model.winners_plies().nth(done - 1).unwrap_or(0);
        view.news = [vec![praise(guess, moves[last])], narration::news(&game, last + 1)].concat();
    }

    let position = QueryFields::setup(game.position().setup());
    let here = position.pairs().fold(place(done, score), |all, it| all.with(it.0, it.1));
    let model = ModelView::of(model);
    let title = view.refusal.clone().into_iter().chain([heading.clone(), model.title.clone()]);
    let page = GuessPage {
        layout: Layout::new(&context, title),
        model,
        position: game.position(),
        turn: &view,
        mood,
        heading,
        score: say!("guess-score", score = tally.1, done = tally.0, left = count - tally.0),
        why,
        notes,
        target: context.link("/guess").to(&here),
        next: after.as_ref().map(|fields| context.link("/guess").to(fields)),
        is_over: done == count,
    };
    Ok(view.with_status(render(&page)?))
}

/// The coach's judgement of `guess`, if it is a mark.
async fn marked(
    context: &RequestContext,
    game: &Game,
    guess: Move,
    played: Move,
) -> Result<Option<Judgement>, Problem> {
    if guess == played {
        return Ok(None);
    }
    let situation = game.situation();
    let judged =
        context.run_on_pool(Priority::Study, move |it| Judgement::of(&situation, guess, it));
    Ok(judged.await?.filter(|it| it.critique.is_some()))
}

fn praise(guess: Move, played: Move) -> Sentence {
    match guess == played {
        true => say!("guess-same", made = written_move(guess)),
        false => say!("guess-other", guess = written_move(guess), made = written_move(played)),
    }
}
