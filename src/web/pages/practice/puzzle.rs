//! `/puzzle`: a position and a goal. Its history is the attempt so far.

use std::time::SystemTime;

use askama::Template;
use axum::response::Response;

use super::puzzle_words::{achievement, difficulty, grade_name, refuted, task, terms, unsound};
use crate::game::{Game, Turn};
use crate::rules::{Move, Position};
use crate::study::puzzle::{Attempt, Progress};
use crate::study::puzzle::{Goal, Grade, Puzzle};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, Fields, FromFields, MoveInput, Parsed, ParsedGame, Problem, RequestContext, required,
};
use crate::web::view::{
    BoardView, Layout, Mark, QueryFields, TurnView, narration, render, written_moves,
};

const GRADES: [(&str, Grade); 3] =
    [("easy", Grade::Easy), ("medium", Grade::Medium), ("hard", Grade::Hard)];

pub(super) enum PuzzleRequest {
    Any(Option<Grade>),
    Attempt { parsed: ParsedGame, input: MoveInput, goal: Goal, wants_answer: bool },
}

impl FromFields for PuzzleRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        if !fields.mentions_position() && !fields.has("goal") {
            return Ok(Self::Any(fields.choice("grade", &GRADES)?));
        }
        let parsed = fields.game()?;
        let goal = fields
            .read("goal", |text| text.parse().map_err(|_| say!("goal-unreadable", text = text)))?;
        let (goal, input) = (required("goal", goal)?, fields.move_input()?);
        Ok(Self::Attempt { parsed, input, goal, wants_answer: fields.is_on("answer") })
    }
}

#[derive(Template)]
#[template(path = "puzzle.html")]
struct PuzzlePage<'a> {
    layout: Layout<'a>,
    position: Position,
    turn: &'a TurnView,
    /// The status's class, if any.
    mood: &'static str,
    heading: Sentence,
    subheading: Sentence,
    is_going: bool,
    is_solved: bool,
    is_todays: bool,
    answer: Option<Move>,
    /// The puzzle just before a wrong move.
    retry: Option<QueryFields>,
    next: QueryFields,
    game: QueryFields,
    grades: [(&'static str, Sentence); 3],
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<PuzzleRequest>,
) -> Result<Response, Problem> {
    let (parsed, input, goal, wants_answer) = match request {
        PuzzleRequest::Any(grade) => {
            let puzzle = grade.map_or_else(todays, |grade| Puzzle::pick(grade, fastrand::u64(..)));
            return Ok(context.link("/puzzle").to(&fresh(puzzle)).redirect());
        }
        PuzzleRequest::Attempt { parsed, input, goal, wants_answer } => {
            (parsed, input, goal, wants_answer)
        }
    };
    let sent = parsed.game.for_study();
    let turn = Turn::by_person(sent.clone(), input.proposal.clone());
    let game = turn.game.clone();
    let judged = context.run_on_pool(Priority::Study, move |_| {
        let attempt = Attempt::judge(game, goal)?;
        let answer = match attempt.progress {
            Progress::Going(puzzle) if wants_answer => puzzle.answer()?,
            _ => Vec::new(),
        };
        Ok((attempt, answer))
    });
    let (Attempt { game, progress }, answer) =
        judged.await?.map_err(|fault| BadField::new("goal", unsound(fault)))?;
    if game.moves() != sent.moves() {
        return Ok(context.link("/puzzle").to(&under_way(&game, goal)).redirect());
    }
    let picked = answer.first().and_then(|it| it.from()).or(input.picked);
    let turn = Turn { game, ..turn };
    let view = TurnView::new(&turn, &MoveInput { picked, ..input }, &parsed.notices);
    draw(&context, &turn.game, view, goal, &progress, &answer)
}

fn draw(
    context: &RequestContext,
    game: &Game,
    mut view: TurnView,
    goal: Goal,
    progress: &Progress,
    answer: &[Move],
) -> Result<Response, Problem> {
    let position = game.position();
    let start = game.position_at(0);
    let is_todays = start == todays().position();
    let (mut board, mut retry) = (BoardView::still(position), None);
    let mut first_new_ply = game.moves().len().saturating_sub(2);
    let (mut mood, heading, subheading) = match progress {
        Progress::Going(puzzle) => {
            board = view.board;
            ("", task(puzzle.goal()), terms(puzzle.goal()))
        }
        Progress::Solved => {
            first_new_ply = game.moves().len() - 1;
            ("solved", say!("puzzle-solved"), achievement(goal, position))
        }
        Progress::Wrong { ply, refutation } => {
            retry = Some(under_way(&game.rewound(*ply), goal));
            ("mistaken", say!("puzzle-wrong"), refuted(goal, refutation))
        }
    };
    board = board.after(game, first_new_ply, view.refusal.is_none() && answer.is_empty());
    let mut news = narration::news(game, first_new_ply);
    if let Some(&first) = answer.first() {
        board = board.pointing(first, Mark::Advised);
        (mood, news) = ("hinted", vec![say!("puzzle-answer", moves = written_moves(answer))]);
    } else if news.is_empty() {
        news.extend(is_todays.then(|| say!("puzzle-todays")));
        news.push(difficulty(goal.grade()));
    }

    let here = under_way(game, goal);
    (view.board, view.news) = (board, news);
    let headline = view.headline().filter(|_| !game.moves().is_empty() || view.refusal.is_some());
    let title = headline.into_iter().chain([heading.clone(), say!("nav-puzzles")]);
    let page = PuzzlePage {
        layout: Layout::new(context, title).showing(position, context.link("/puzzle").to(&here)),
        position,
        turn: &view,
        mood,
        heading,
        subheading,
        is_going: matches!(progress, Progress::Going(_)),
        is_solved: matches!(progress, Progress::Solved),
        is_todays,
        answer: answer.first().copied(),
        retry,
        next: fresh(Puzzle::after(start, goal.grade())),
        game: QueryFields::line(game),
        grades: GRADES.map(|(name, grade)| (name, grade_name(grade))),
    };
    Ok(view.with_status(render(&page)?))
}

fn todays() -> Puzzle {
    const DAY: u64 = 24 * 60 * 60;
    Puzzle::of_the_day(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / DAY))
}

fn fresh(puzzle: Puzzle) -> QueryFields {
    QueryFields::setup(puzzle.position().setup()).with("goal", puzzle.goal())
}

fn under_way(game: &Game, goal: Goal) -> QueryFields {
    QueryFields::setup(game.position().setup()).with("goal", goal).with_history(game)
}
