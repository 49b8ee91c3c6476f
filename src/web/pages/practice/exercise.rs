//! The one page on which a lesson's board, a puzzle or a drill is solved. Its history is the
//! attempt so far.

use askama::Template;
use askama::filters::Safe;
use axum::response::Response;

use super::setting::{Action, Setting};
use super::status::{AttemptView, ExerciseStatus};
use super::words;
use crate::engine::PerfectPlay;
use crate::game::{Snapshot, Turn};
use crate::notation::Keyword;
use crate::rules::{Move, Position};
use crate::study::puzzle::{Attempt, AttemptState, Exercise, Grade, Task, with_true_par};
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{
    BadField, CoursePlace, Fields, MoveInput, ParsedGame, Problem, RequestContext,
};
use crate::web::view::{Layout, Link, QueryFields, TurnView, render};

pub(super) struct ExerciseRequest<'a> {
    pub(super) setting: Setting<'a>,
    pub(super) task: Task,
    pub(super) parsed: ParsedGame,
    pub(super) input: MoveInput,
    pub(super) wants_answer: bool,
}

/// The attempt in `fields`. A link that is damaged, or is for a board since redrawn, starts again.
pub(super) fn so_far(
    exercise: Exercise,
    fields: &Fields,
) -> Result<(ParsedGame, MoveInput), BadField> {
    Ok(match fields.game() {
        Ok(sent) if sent.game.position_at(0) == exercise.position => (sent, fields.move_input()?),
        _ => (ParsedGame::of(Snapshot::of(exercise.position).into()), MoveInput::default()),
    })
}

#[derive(Template)]
#[template(path = "exercise.html")]
pub(super) struct ExercisePage<'a> {
    pub(super) layout: Layout<'a>,
    pub(super) position: Position,
    pub(super) turn: &'a TurnView,
    pub(super) status: ExerciseStatus,
    pub(super) answer: Option<Move>,
    /// Where the board's form leads.
    pub(super) target: Link<'a>,
    /// The title and the text of the board's lesson.
    pub(super) reminder: Option<[Sentence; 2]>,
    pub(super) elsewhere: Vec<Action>,
    /// The short link to the exercise before any move.
    pub(super) short_link: Option<Safe<String>>,
    /// The same run for a friend.
    pub(super) share: Option<Link<'a>>,
}

pub(super) async fn show(
    context: RequestContext,
    request: ExerciseRequest<'_>,
) -> Result<Response, Problem> {
    let ExerciseRequest { setting, task, parsed, input, wants_answer } = request;
    let sent = parsed.game.for_study();
    let input = input.on(&sent);
    let turn = Turn::by_person(sent.clone(), input.proposal.clone());
    let game = turn.game.clone();
    let judged = context.run_on_pool(Priority::Study, move |engine| {
        let task = with_true_par(task, game.position_at(0), engine);
        let attempt = Attempt::judge(game, task, engine)?;
        let answer = if wants_answer { attempt.answer(engine)? } else { Vec::new() };
        Ok((task, attempt, answer))
    });
    let (task, attempt, answer) =
        judged.await?.map_err(|fault| BadField::new("goal", words::invalid_exercise(fault)))?;

    let context = match setting {
        Setting::Course { lesson, board } => {
            let place = CoursePlace::opening(lesson, context.visit.place());
            let is_solved = matches!(attempt.state, AttemptState::Solved);
            context.reaching(if is_solved { place.solving(board) } else { place })
        }
        _ => context,
    };

    // A puzzle's answer stays on show until its line has been played to the end.
    let keeps_answer = !answer.is_empty() && matches!(task, Task::Puzzle(_));
    let here = setting.under_way(&attempt.game, task).with_if(keeps_answer, "answer", 1);
    let link = context.link(setting.route()).to(&here);
    if attempt.game.moves() != sent.moves() {
        return Ok(link.redirect());
    }

    let picked = answer.first().and_then(|it| it.from()).or(input.picked);
    let (input, turn) =
        (MoveInput { picked, ..input }, Turn { game: attempt.game.clone(), ..turn });
    let mut view = TurnView::new(&turn, &input, &parsed.notices);
    let exercise = Exercise { position: sent.position_at(0), task };
    let scene = AttemptView { setting, exercise, attempt: &attempt };
    let status = scene.status(&mut view, &answer, input.is_picking);
    let position = attempt.game.position();
    if matches!(task, Task::Drill(_))
        && context.perfect_play(position.rules()) != PerfectPlay::Available
    {
        view.notices.push(say!("drill-no-perfect"));
    }
    let headline = view.refusal.clone().into_iter();
    let title = headline.chain([status.heading.clone(), setting.title()]);
    let shared = setting.under_way(&attempt.game, task);
    let share = match setting {
        Setting::Run(run) => Some(link.to(&run.shared).made_public(&context)),
        _ => None,
    };
    let here = share.clone().unwrap_or_else(|| link.to(&shared));
    let layout = Layout::new(&context, title).showing(position, here);
    let (reminder, elsewhere) = match setting {
        Setting::Course { lesson, .. } => {
            let back = Action::to_lesson(say!("course-reread"), lesson);
            (
                Some(["", "-text"].map(|part| words::lesson(lesson, part))),
                vec![back, Action::to_contents()],
            )
        }
        Setting::Practice { .. } | Setting::Run(_) => (None, more_puzzles()),
    };
    let answer = answer.first().copied();
    let page = ExercisePage {
        layout,
        position,
        turn: &view,
        status,
        answer,
        target: link,
        reminder,
        elsewhere,
        short_link: short_link(&context, setting, exercise),
        share,
    };
    Ok(view.with_status(render(&page)?))
}

fn short_link(
    context: &RequestContext,
    setting: Setting,
    exercise: Exercise,
) -> Option<Safe<String>> {
    match setting {
        Setting::Course { lesson, board } => {
            let link = context.link("/learn").made_public(context);
            Some(link.and("lesson", lesson.name).and("board", board).html())
        }
        Setting::Practice { .. } => {
            let start = Snapshot::of(exercise.position).into();
            Some(context.short_link(&start, format_args!("puzzle/{}", exercise.task)))
        }
        Setting::Run(_) => None,
    }
}

fn more_puzzles() -> Vec<Action> {
    let grade = |&(word, _): &(&str, Grade)| {
        let fields = QueryFields::default().with("grade", word);
        Action::new(say!("grade-name", grade = word), "/puzzle", fields)
    };
    let today = Action::new(say!("puzzle-of-the-day"), "/puzzle", QueryFields::default());
    let practice = QueryFields::default().with("practice", 1);
    let streak = Action::new(say!("streak-title"), "/streak", QueryFields::default());
    let others = [today, streak, Action::new(say!("practice-title"), "/learn", practice)];
    Grade::WORDS.iter().map(grade).chain(others).collect()
}
