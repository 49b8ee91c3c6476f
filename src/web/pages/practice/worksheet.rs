//! `/worksheet`: puzzles to print, six to a page, and with `key` their answers.

use askama::Template;
use axum::response::Response;

use super::setting::Setting;
use super::words;
use crate::notation::Keyword;
use crate::study::puzzle::{Grade, Puzzle, Task, Worksheet};
use crate::study::tactics::Idea;
use crate::web::i18n::{Sentence, say};
use crate::web::pool::Priority;
use crate::web::request::{BadField, Fields, FromFields, Parsed, Problem, RequestContext};
use crate::web::view::{
    BoardView, Layout, Mark, QueryFields, coaching, narration, render, written_moves,
};

const PER_PAGE: usize = 6;
const MOST_PUZZLES: u32 = 60;

pub(super) struct WorksheetRequest {
    sheet: Worksheet,
    is_key: bool,
}

impl FromFields for WorksheetRequest {
    fn from_fields(fields: &Fields) -> Result<Self, BadField> {
        let sheet = Worksheet {
            theme: fields.keyword("theme")?,
            grade: fields.keyword("grade")?,
            count: fields.number("count", 1..=MOST_PUZZLES)?.unwrap_or(PER_PAGE),
            seed: fields.number("seed", 0..=u32::MAX)?.unwrap_or(1),
        };
        Ok(Self { sheet, is_key: fields.is_on("key") })
    }
}

#[derive(Template)]
#[template(path = "worksheet.html")]
struct WorksheetPage<'a> {
    layout: Layout<'a>,
    sheet: Worksheet,
    is_key: bool,
    /// All that names the sheet but its seed.
    choices: QueryFields,
    heading: Vec<Sentence>,
    menus: [Menu; 2],
    shortfall: Option<Sentence>,
    puzzles: Vec<PrintedPuzzle>,
}

/// A choice that may be left open.
struct Menu {
    name: &'static str,
    label: Sentence,
    /// Each value, its label, and whether it is the chosen one.
    options: Vec<(&'static str, Sentence, bool)>,
}

impl Menu {
    fn new<T: Keyword>(
        name: &'static str,
        label: Sentence,
        chosen: Option<T>,
        describe: impl Fn(T) -> Sentence,
    ) -> Self {
        let option = |&(word, it): &(_, T)| (word, describe(it), chosen == Some(it));
        Self { name, label, options: T::WORDS.iter().map(option).collect() }
    }

    fn chosen(&self) -> Option<(&'static str, Sentence)> {
        self.options.iter().find(|it| it.2).map(|(word, label, _)| (*word, label.clone()))
    }
}

struct PrintedPuzzle {
    number: usize,
    task: Sentence,
    state: [Sentence; 2],
    board: BoardView,
    /// Where it can be solved on the screen.
    fields: QueryFields,
    /// Empty but in the key.
    answer: Vec<Sentence>,
}

impl PrintedPuzzle {
    fn new(number: usize, puzzle: Puzzle) -> Self {
        Self {
            number,
            task: words::task(Task::Puzzle(puzzle.goal)),
            state: [narration::state(puzzle.position), narration::counts(puzzle.position)],
            board: BoardView::diagram(puzzle.position.board()),
            fields: Setting::Practice { theme: None }.fresh(puzzle.into()),
            answer: Vec::new(),
        }
    }

    /// A teacher marks by the key, so it names every first move that is right.
    fn answered(mut self, puzzle: Puzzle) -> Option<Self> {
        let (line, mut others) = (puzzle.answer().ok()?, puzzle.right_moves().ok()?);
        let first = *line.first()?;
        others.retain(|&it| it != first);
        self.answer.push(say!("puzzle-answer", moves = written_moves(&line)));
        if !others.is_empty() {
            self.answer.push(say!("worksheet-also", moves = written_moves(&others)));
        }
        Some(Self { board: self.board.pointing(first, Mark::Advised), ..self })
    }
}

pub(super) async fn show(
    context: RequestContext,
    Parsed(WorksheetRequest { sheet, is_key }): Parsed<WorksheetRequest>,
) -> Result<Response, Problem> {
    let print = move |(number, puzzle)| match PrintedPuzzle::new(number, puzzle) {
        printed if is_key => printed.answered(puzzle),
        printed => Some(printed),
    };
    let puzzles = context.run_on_pool(Priority::Study, move |_| {
        (1..).zip(sheet.puzzles()).map(print).collect::<Option<Vec<_>>>()
    });
    let puzzles = puzzles.await?.ok_or(Problem::Internal)?;

    let grade = |it: Grade| say!("grade-name", grade = it.word());
    let menus = [
        Menu::new::<Idea>("theme", say!("worksheet-theme"), sheet.theme, coaching::idea),
        Menu::new("grade", say!("worksheet-grade"), sheet.grade, grade),
    ];
    // As text, so that no separator comes between its digits.
    let seed = sheet.seed.to_string();
    let mut heading = vec![match is_key {
        true => say!("worksheet-key-heading", seed = seed),
        false => say!("worksheet-heading", seed = seed),
    }];
    let mut choices = QueryFields::default().with("count", sheet.count);
    for menu in &menus {
        if let Some((word, label)) = menu.chosen() {
            choices = choices.with(menu.name, word);
            heading.push(label);
        }
    }
    let shortfall =
        (puzzles.len() < sheet.count).then(|| say!("worksheet-few", count = puzzles.len()));
    let layout = Layout::new(&context, heading.clone());
    render(&WorksheetPage { layout, sheet, is_key, choices, heading, menus, shortfall, puzzles })
}
