//! `/learn`: the course's contents, a lesson, or one of its boards.

use askama::Template;
use axum::response::Response;

use super::exercise::{self, ExerciseRequest};
use super::setting::{Action, Setting};
use super::words;
use crate::notation::Keyword;
use crate::rules::Side;
use crate::study::course::{CHAPTERS, Chapter, Lesson};
use crate::study::puzzle::{Exercise, drills};
use crate::study::tactics::Idea;
use crate::web::i18n::{Sentence, say};
use crate::web::request::{
    BadField, CoursePlace, Fields, FromFields, Parsed, Problem, RequestContext,
};
use crate::web::view::{BoardView, Layout, Mark, coaching, render, skill_name, written_moves};

pub(super) enum LearnRequest {
    Contents,
    Ending,
    Practice,
    Lesson(Lesson),
    Board(Box<ExerciseRequest<'static>>),
}

impl FromFields for LearnRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let named =
            |text: &str| Lesson::named(text).ok_or_else(|| say!("course-unknown", text = text));
        let Some(lesson) = fields.read("lesson", named)? else {
            return Ok(match (fields.is_on("practice"), fields.is_on("end")) {
                (true, _) => Self::Practice,
                (_, true) => Self::Ending,
                _ => Self::Contents,
            });
        };
        let boards = lesson.boards();
        let Some(board) = fields.number::<usize>("board", 1..=boards.len() as u32 - 1)? else {
            return Ok(Self::Lesson(lesson));
        };
        let (task, (parsed, input)) =
            (boards[board].task, exercise::so_far(boards[board], fields)?);
        let (setting, wants_answer) = (Setting::Course { lesson, board }, fields.is_on("answer"));
        Ok(Self::Board(Box::new(ExerciseRequest { setting, task, parsed, input, wants_answer })))
    }
}

#[derive(Template)]
#[template(path = "learn.html")]
struct ContentsPage<'a> {
    layout: Layout<'a>,
    start: Action,
    chapters: [ChapterView; CHAPTERS.len()],
}

struct ChapterView {
    title: Sentence,
    first_number: usize,
    /// Each, whether it is done, and whether the learner is at it.
    lessons: Vec<(Action, bool, bool)>,
    game: Action,
    opponent: Sentence,
}

impl ChapterView {
    fn new(chapter: &Chapter, place: Option<CoursePlace>) -> Self {
        let entry = |&it| {
            let is_done = place.is_some_and(|place| place.has_done(it));
            let is_current = place.is_some_and(|place| place.lesson == it);
            (Action::to_lesson(words::lesson(it, ""), it), is_done, is_current)
        };
        Self {
            title: words::chapter(chapter),
            first_number: chapter.lessons[0].number(),
            lessons: chapter.lessons.iter().map(entry).collect(),
            game: Action::to_game(say!("course-play-as", side = chapter.game.0), chapter),
            opponent: skill_name(chapter.game.1),
        }
    }
}

#[derive(Template)]
#[template(path = "learn_ending.html")]
struct EndingPage<'a> {
    layout: Layout<'a>,
    /// How many lessons are not done, and the way to the first of them.
    left: Option<(Sentence, Action)>,
    /// The last chapter's game, and its opponent.
    game: (Action, Sentence),
}

#[derive(Template)]
#[template(path = "learn_practice.html")]
struct PracticePage<'a> {
    layout: Layout<'a>,
    themes: Vec<Action>,
    drills: [(Side, Sentence, Vec<Action>); 2],
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct LessonPage<'a> {
    layout: Layout<'a>,
    /// The title, the text and the diagram's caption.
    words: [Sentence; 3],
    /// What the diagram points out, for those who cannot see rings and arrows.
    marked: Sentence,
    place: Sentence,
    board: BoardView,
    start: Action,
    elsewhere: Vec<Action>,
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(request): Parsed<LearnRequest>,
) -> Result<Response, Problem> {
    let place = context.visit.place();
    match request {
        LearnRequest::Contents => {
            let start = match place {
                Some(place) if place.has_done(place.lesson) => Action::after(place.lesson),
                Some(place) => Action::to_lesson(say!("course-continue"), place.lesson),
                None => Action::to_lesson(say!("course-start"), CHAPTERS[0].lessons[0]),
            };
            let layout = Layout::new(&context, [say!("course-title")]).about(
                say!("course-about"),
                None,
                &context.link("/learn"),
            );
            let chapters = CHAPTERS.each_ref().map(|it| ChapterView::new(it, place));
            render(&ContentsPage { layout, start, chapters })
        }
        LearnRequest::Ending => end(&context, place),
        LearnRequest::Practice => practice(&context),
        LearnRequest::Lesson(lesson) => {
            introduce(&context.reaching(CoursePlace::opening(lesson, place)), lesson)
        }
        LearnRequest::Board(request) => exercise::show(context, *request).await,
    }
}

fn end(context: &RequestContext, place: Option<CoursePlace>) -> Result<Response, Problem> {
    let left = Vec::from_iter(Lesson::all().filter(|&it| !place.is_some_and(|at| at.has_done(it))));
    let last = ChapterView::new(&CHAPTERS[CHAPTERS.len() - 1], place);
    let first_left = left.first().map(|&it| Action::to_lesson(words::lesson(it, ""), it));
    render(&EndingPage {
        layout: Layout::new(context, [say!("course-ending"), say!("nav-learn")]),
        left: first_left.map(|first| (say!("course-left", count = left.len()), first)),
        game: (last.game, last.opponent),
    })
}

fn practice(context: &RequestContext) -> Result<Response, Problem> {
    let theme = |&(_, idea): &(_, Idea)| Action::to_theme(coaching::idea(idea), idea);
    let drill = |it: Exercise| {
        Action::new(words::task(it.task), "/puzzle", Setting::Practice { theme: None }.fresh(it))
    };
    let of_side =
        |side| drills().into_iter().filter(|it| it.position.turn() == side).map(drill).collect();
    render(&PracticePage {
        layout: Layout::new(context, [say!("practice-title")]).about(
            say!("drill-about"),
            None,
            &context.link("/learn").and("practice", 1),
        ),
        themes: Idea::WORDS.iter().map(theme).collect(),
        drills: [Side::Goat, Side::Tiger]
            .map(|side| (side, say!("practice-drills", side = side), of_side(side))),
    })
}

fn introduce(context: &RequestContext, lesson: Lesson) -> Result<Response, Problem> {
    let boards = lesson.boards();
    let example = boards[0].puzzle().ok_or(Problem::Internal)?;
    let (position, right) =
        (example.position, example.right_moves().map_err(|_| Problem::Internal)?);
    let board = BoardView::still(position).marking(position.threatened_goats(), Mark::Danger);
    let first = Setting::Course { lesson, board: 1 }.fresh(boards[1]);
    let practice = lesson.theme.map(|idea| Action::to_theme(say!("course-practise"), idea));
    render(&LessonPage {
        layout: Layout::new(context, [words::lesson(lesson, ""), say!("nav-learn")]).about(
            words::lesson(lesson, "-text"),
            Some(position),
            &context.link("/learn").and("lesson", lesson.name),
        ),
        words: ["", "-text", "-diagram"].map(|part| words::lesson(lesson, part)),
        marked: say!("course-marked", moves = written_moves(&right)),
        place: say!("course-place", number = lesson.number(), count = Lesson::all().count()),
        board: right.into_iter().fold(board, |board, it| board.pointing(it, Mark::Advised)),
        start: Action::new(say!("course-try"), "/learn", first),
        elsewhere: practice.into_iter().chain([Action::to_contents()]).collect(),
    })
}
