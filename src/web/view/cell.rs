//! One point of the board, as `templates/board_point.html` draws it.

use std::rc::Rc;

use askama::Template;
use askama::filters::Safe;

use crate::rules::{Move, Point, PointSet, Side};
use crate::web::i18n::{Language, Sentence, say};
use crate::web::thread_cache::ThreadCache;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::web) struct Cell {
    pub(super) point: Point,
    piece: Option<Side>,
    pub(super) control: Control,
    pub(super) has_focus: bool,
    /// A bit for each [`Mark`].
    marks: u8,
    /// The pieces that can step here, and those that can jump here.
    pub(super) steps_from: PointSet,
    pub(super) jumps_from: PointSet,
    /// The move that the piece glides in by, and whether it waits for an earlier one.
    pub(super) arrival: Option<(Move, bool)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Control {
    None,
    /// A radio button, so that picking a piece up loads no page.
    Pick {
        checked: bool,
    },
    /// A piece of the side to move that has no move. It is a button, so that the page can say why.
    Stuck,
    /// A button that submits the point.
    Tap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Mark {
    Latest,
    Ghost,
    Danger,
    Trapped,
    Advised,
    Played,
    Faulty,
    /// Where the person's move ended. It is deaf for a moment, so a double tap plays once.
    JustTapped,
}

impl Mark {
    /// In the order of the variants.
    const CLASSES: [&str; 8] =
        ["latest", "ghost", "danger", "trapped", "advised", "played", "faulty", "guarded"];

    pub(super) fn class(self) -> &'static str {
        Self::CLASSES[self as usize]
    }
}

#[derive(Template)]
#[template(path = "board_point.html")]
struct CellView {
    t: Language,
    cell: Cell,
}

impl Cell {
    pub(super) fn new(point: Point, piece: Option<Side>) -> Self {
        let (steps_from, jumps_from) = (PointSet::EMPTY, PointSet::EMPTY);
        Self {
            point,
            piece,
            control: Control::None,
            has_focus: false,
            marks: 0,
            steps_from,
            jumps_from,
            arrival: None,
        }
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        self.marks |= 1 << mark as u8;
    }

    pub(in crate::web) fn html(self, language: &Language) -> Safe<Rc<str>> {
        thread_local!(static DRAWN: ThreadCache<(Language, Cell), str> = ThreadCache::default());
        let draw = || CellView { t: *language, cell: self }.to_string().into();
        Safe(DRAWN.with(|drawn| drawn.get_or_make(&(*language, self), draw)))
    }

    fn has(self, mark: Mark) -> bool {
        self.marks >> mark as u8 & 1 == 1
    }

    fn classes(self) -> String {
        let mut classes = vec![self.piece.map_or("empty", Side::name)];
        let marks = Mark::CLASSES.into_iter().enumerate();
        classes.extend(marks.filter(|(bit, _)| self.marks >> bit & 1 == 1).map(|(_, class)| class));
        if let Some((made, is_late)) = self.arrival {
            classes.push(if is_late { "glide late" } else { "glide" });
            classes.extend(
                made.from()
                    .map_or([Some("dropped"), None], |from| self.way_to(from))
                    .into_iter()
                    .flatten(),
            );
        }
        classes.join(" ")
    }

    /// How many points west or east, and north or south, `other` lies.
    fn way_to(self, other: Point) -> [Option<&'static str>; 2] {
        let across = usize::from(2 + other.column() - self.point.column());
        let down = usize::from(2 + other.row() - self.point.row());
        let classes = [["w2", "w1", "", "e1", "e2"][across], ["n2", "n1", "", "s1", "s2"][down]];
        classes.map(|class| Some(class).filter(|it| !it.is_empty()))
    }

    /// What a text browser shows in place of the art.
    fn glyph(self) -> char {
        match self.piece {
            Some(Side::Tiger) => 'T',
            Some(Side::Goat) => 'G',
            None if self.has(Mark::Ghost) => 'x',
            None => '.',
        }
    }

    fn name(self) -> Sentence {
        let point = self.point;
        match self.piece {
            Some(Side::Tiger) if self.has(Mark::Trapped) => say!("point-trapped", point = point),
            Some(Side::Tiger) => say!("point-tiger", point = point),
            Some(Side::Goat) if self.has(Mark::Danger) => say!("point-danger", point = point),
            Some(Side::Goat) => say!("point-goat", point = point),
            None => say!("point-empty", point = point),
        }
    }
}
