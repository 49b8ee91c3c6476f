//! `/puzzle`: a position and a goal. Its history is the attempt so far.

use std::time::SystemTime;

use askama::Template;
use axum::Extension;
use axum::response::Response;

use crate::game::Game;
use crate::rules::{Move, Position};
use crate::study::puzzle::{Attempt, Progress};
use crate::study::puzzle::{Goal, Grade, Puzzle};
use crate::web::fields::{BadField, required};
use crate::web::problem::Problem;
use crate::web::snapshot_fields::Written;
use crate::web::turn::Turn;
use crate::web::view::puzzle_words::{
    achievement, difficulty, grade_name, refuted, task, terms, unsound,
};
use crate::web::view::{BoardView, Frame, Mark, narration, render, written_moves};
use crate::web::visit::{Visit, Visiting};
use crate::web::words::{Sentence, say};

const GRADES: [(&str, Grade); 3] =
    [("easy", Grade::Easy), ("medium", Grade::Medium), ("hard", Grade::Hard)];

#[derive(Template)]
#[template(path = "puzzle.html")]
struct Page<'a> {
    frame: Frame<'a>,
    position: Position,
    board: BoardView,
    /// The status's class, if any.
    mood: &'static str,
    news: Vec<Sentence>,
    refusal: Option<&'a Sentence>,
    heading: Sentence,
    subheading: Sentence,
    notices: Vec<Sentence>,
    is_going: bool,
    is_solved: bool,
    is_todays: bool,
    answer: Option<Move>,
    /// The puzzle just before a wrong move.
    retry: Option<Written>,
    next: Written,
    game: Written,
    grades: [(&'static str, Sentence); 3],
}

pub(in crate::web) async fn show(Extension(visit): Visiting) -> Result<Response, Problem> {
    let fields = &visit.fields;
    if !fields.mentions_position() && !fields.has("goal") {
        let puzzle = match fields.choice("grade", &GRADES)? {
            Some(grade) => Puzzle::pick(grade, fastrand::u64(..)),
            None => todays(),
        };
        return Ok(visit.link("/puzzle").to(&fresh(puzzle)).redirect());
    }
    let loaded = fields.position_to_study()?.between_people();
    let goal = fields
        .read("goal", |text| text.parse().map_err(|_| say!("goal-unreadable", text = text)))?;
    let goal: Goal = required("goal", goal)?;
    let sent = loaded.game.clone();
    let turn = Turn::of_person(loaded, fields)?;

    let (game, wants_answer) = (turn.game.clone(), fields.has("answer"));
    let judged = visit.think(move |_| {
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
        return Ok(visit.link("/puzzle").to(&under_way(&game, goal)).redirect());
    }
    draw(&visit, &Turn { game, ..turn }, goal, &progress, &answer)
}

fn draw(
    visit: &Visit,
    turn: &Turn,
    goal: Goal,
    progress: &Progress,
    answer: &[Move],
) -> Result<Response, Problem> {
    let (game, position) = (&turn.game, turn.game.position());
    let start = game.position_at(0);
    let is_todays = start == todays().position();
    let (mut board, mut retry) = (BoardView::still(position), None);
    let mut first_new_ply = game.moves().len().saturating_sub(2);
    let (mut mood, heading, subheading) = match progress {
        Progress::Going(puzzle) => {
            board = BoardView::playable(
                position,
                answer.first().and_then(|it| it.from()).or(turn.picked),
            );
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
    board = board.after(game, first_new_ply, turn.refusal.is_none() && answer.is_empty());
    let mut news = narration::news(game, first_new_ply);
    if let Some(&first) = answer.first() {
        board = board.pointing(first, Mark::Advised);
        (mood, news) = ("hinted", vec![say!("puzzle-answer", moves = written_moves(answer))]);
    } else if news.is_empty() {
        news.extend(is_todays.then(|| say!("puzzle-todays")));
        news.push(difficulty(goal.grade()));
    }

    let here = under_way(game, goal);
    let headline =
        turn.headline(&news).filter(|_| !game.moves().is_empty() || turn.refusal.is_some());
    let title = headline.into_iter().chain([heading.clone(), say!("nav-puzzles")]);
    let page = Page {
        frame: Frame::new(visit, title).showing(position, visit.link("/puzzle").to(&here)),
        position,
        board,
        mood,
        news,
        refusal: turn.refusal.as_ref(),
        heading,
        subheading,
        notices: turn.notices(visit),
        is_going: matches!(progress, Progress::Going(_)),
        is_solved: matches!(progress, Progress::Solved),
        is_todays,
        answer: answer.first().copied(),
        retry,
        next: fresh(Puzzle::after(start, goal.grade())),
        game: Written::game(game),
        grades: GRADES.map(|(name, grade)| (name, grade_name(grade))),
    };
    Ok(turn.with_status(render(&page)?))
}

fn todays() -> Puzzle {
    const DAY: u64 = 24 * 60 * 60;
    Puzzle::of_the_day(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() / DAY))
}

fn fresh(puzzle: Puzzle) -> Written {
    Written::setup(puzzle.position().setup()).with("goal", puzzle.goal())
}

fn under_way(game: &Game, goal: Goal) -> Written {
    Written::setup(game.position().setup()).with("goal", goal).with_history(game)
}
