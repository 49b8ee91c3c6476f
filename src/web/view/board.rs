//! What the one board template draws.

use super::verdict::Sign;
use super::{geometry, narration};
use crate::game::Game;
use crate::rules::{Board, Move, Point, PointSet, Position, Side};
use crate::web::turn::Turn;
use crate::web::words::{Sentence, say};

pub(in crate::web) struct BoardView {
    board: Board,
    pub(in crate::web) cells: [Cell; Point::COUNT],
    /// Each arrow's class and SVG path.
    pub(in crate::web) arrows: Vec<(&'static str, String)>,
    /// The paths of the latest moves, from point to point.
    pub(in crate::web) trails: Vec<[(i32, i32); 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::web) enum Control {
    None,
    /// A radio button, so that picking a piece up loads no page.
    Pick {
        checked: bool,
    },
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
}

impl Mark {
    const ALL: [Self; 7] = [
        Self::Latest,
        Self::Ghost,
        Self::Danger,
        Self::Trapped,
        Self::Advised,
        Self::Played,
        Self::Faulty,
    ];

    fn class(self) -> &'static str {
        match self {
            Self::Latest => "latest",
            Self::Ghost => "ghost",
            Self::Danger => "danger",
            Self::Trapped => "trapped",
            Self::Advised => "advised",
            Self::Played => "played",
            Self::Faulty => "faulty",
        }
    }
}

pub(in crate::web) struct Cell {
    pub(in crate::web) point: Point,
    pub(in crate::web) control: Control,
    piece: Option<Side>,
    /// A bit for each [`Mark`].
    marks: u8,
    /// The pieces that can step here, and those that can jump here.
    pub(in crate::web) steps_from: PointSet,
    pub(in crate::web) jumps_from: PointSet,
    /// Classes that make the piece glide in from where it was.
    pub(in crate::web) arrival: [&'static str; 3],
    /// Values to show here, each only while its piece is picked up if it names one.
    pub(in crate::web) signs: Vec<(Option<Point>, Sign)>,
}

impl Cell {
    fn has(&self, mark: Mark) -> bool {
        self.marks >> mark as u8 & 1 == 1
    }

    pub(in crate::web) fn piece_class(&self) -> &'static str {
        self.piece.map_or("empty", crate::web::words::side_name)
    }

    pub(in crate::web) fn mark_classes(&self) -> impl Iterator<Item = &'static str> {
        let marks = Mark::ALL.into_iter().filter(|&mark| self.has(mark));
        marks.map(Mark::class)
    }

    /// What a text browser shows in place of the art.
    pub(in crate::web) fn glyph(&self) -> &'static str {
        match self.piece {
            Some(Side::Tiger) => "T",
            Some(Side::Goat) => "G",
            None if self.has(Mark::Ghost) => "x",
            None => ".",
        }
    }

    pub(in crate::web) fn name(&self) -> Sentence {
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

impl BoardView {
    /// A board to look at.
    pub(in crate::web) fn diagram(board: Board) -> Self {
        let mut points = PointSet::ALL;
        let cells = std::array::from_fn(|_| {
            let point = points.next().expect("there is a cell for each point");
            Cell {
                point,
                control: Control::None,
                piece: board.piece_at(point),
                marks: 0,
                steps_from: PointSet::EMPTY,
                jumps_from: PointSet::EMPTY,
                arrival: [""; 3],
                signs: Vec::new(),
            }
        });
        Self { board, cells, arrows: Vec::new(), trails: Vec::new() }
    }

    /// A board on which every point is a button.
    pub(in crate::web) fn tappable(board: Board) -> Self {
        let mut view = Self::diagram(board);
        view.cells.iter_mut().for_each(|cell| cell.control = Control::Tap);
        view
    }

    pub(in crate::web) fn still(position: Position) -> Self {
        Self::diagram(position.board()).marking(position.trapped_tigers(), Mark::Trapped)
    }

    /// A board on which the side to move can play, with `picked` already picked up.
    fn playable(position: Position, picked: Option<Point>) -> Self {
        if position.ending().is_some() {
            return Self::still(position);
        }
        let mut view = Self::tappable(position.board());
        if !position.is_drop_turn() {
            for point in position.pieces(position.turn()) {
                view.cells[point.index()].control =
                    Control::Pick { checked: picked == Some(point) };
            }
        }
        for legal in position.moves() {
            let cell = &mut view.cells[legal.to().index()];
            match legal {
                Move::Drop { .. } => {}
                Move::Step { from, .. } => cell.steps_from |= PointSet::of(from),
                Move::Jump { from, .. } => cell.jumps_from |= PointSet::of(from),
            }
        }
        view.marking(position.trapped_tigers(), Mark::Trapped)
    }

    /// The playable board after a turn, with its news marked.
    pub(in crate::web) fn of_turn(turn: &Turn) -> Self {
        let is_news = turn.refusal.is_none() && turn.picked.is_none();
        let board = Self::playable(turn.game.position(), turn.picked);
        board.after(&turn.game, turn.game.first_new_ply(), is_news)
    }

    /// Shows a move's value where it ends. A piece shows the first that it is given.
    pub(in crate::web) fn sign(&mut self, legal: Move, sign: Sign) {
        if let Some(from) = legal.from().filter(|from| self.cells[from.index()].signs.is_empty()) {
            self.cells[from.index()].signs.push((None, sign.clone()));
        }
        self.cells[legal.to().index()].signs.push((legal.from(), sign));
    }

    #[must_use]
    pub(in crate::web) fn marking(mut self, points: PointSet, mark: Mark) -> Self {
        points.for_each(|point| self.cells[point.index()].marks |= 1 << mark as u8);
        self
    }

    /// Points out a move: an arrow, or a ring for a drop.
    #[must_use]
    pub(in crate::web) fn pointing(mut self, shown: Move, mark: Mark) -> Self {
        let Some(from) = shown.from() else {
            return self.marking(PointSet::of(shown.to()), mark);
        };
        self.arrows.push((mark.class(), geometry::arrow(from, shown.to())));
        self
    }

    /// Marks the moves from `first_ply` on, and lets their pieces glide if they are news.
    #[must_use]
    pub(in crate::web) fn after(mut self, game: &Game, first_ply: usize, glide: bool) -> Self {
        for (order, &made) in game.moves()[first_ply..].iter().enumerate() {
            let captured: PointSet = made.captured().into_iter().collect();
            self = self.marking(captured & game.position().vacant(), Mark::Ghost);
            self = self.marking(PointSet::of(made.to()), Mark::Latest);
            self.trails.extend(made.from().map(|from| [from, made.to()].map(geometry::centre)));
            if glide {
                self.cells[made.to().index()].arrival = arrival(made, order > 0);
            }
        }
        self
    }

    pub(in crate::web) fn is_playable(&self) -> bool {
        self.cells[0].control != Control::None
    }

    pub(in crate::web) fn can_pick(&self) -> bool {
        self.cells.iter().any(|cell| matches!(cell.control, Control::Pick { .. }))
    }

    pub(in crate::web) fn in_words(&self) -> [Sentence; 2] {
        narration::pieces(self.board)
    }
}

fn arrival(made: Move, is_reply: bool) -> [&'static str; 3] {
    let when = if is_reply { " glide late" } else { " glide" };
    let Some(from) = made.from() else { return [when, " dropped", ""] };
    let across = usize::from(2 + from.column() - made.to().column());
    let down = usize::from(2 + from.row() - made.to().row());
    [when, [" w2", " w1", "", " e1", " e2"][across], [" n2", " n1", "", " s1", " s2"][down]]
}
