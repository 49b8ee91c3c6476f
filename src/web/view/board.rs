//! What the one board template draws.

use super::cell::{Cell, Control, Mark};
use super::verdict::Sign;
use super::{geometry, narration};
use crate::game::Game;
use crate::rules::{Board, Move, Point, PointSet, Position};
use crate::web::i18n::Sentence;

pub(in crate::web) struct BoardView {
    board: Board,
    cells: [Cell; Point::COUNT],
    /// Values to show on points, each only while its piece is picked up if it names one.
    signs: Vec<(Point, Option<Point>, Sign)>,
    /// Each arrow's class and SVG path.
    pub(in crate::web) arrows: Vec<(&'static str, String)>,
    /// The paths of the latest moves, from point to point.
    pub(in crate::web) trails: Vec<[(i32, i32); 2]>,
}

impl BoardView {
    /// A board to look at.
    pub(in crate::web) fn diagram(board: Board) -> Self {
        let mut points = PointSet::ALL;
        let cells = std::array::from_fn(|_| {
            let point = points.next().expect("there is a cell for each point");
            Cell::new(point, board.piece_at(point))
        });
        Self { board, cells, signs: Vec::new(), arrows: Vec::new(), trails: Vec::new() }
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

    /// A board on which `moves` can be played, with `picked` already picked up.
    pub(super) fn playable(position: Position, moves: &[Move], picked: Option<Point>) -> Self {
        if moves.is_empty() {
            return Self::still(position);
        }
        let mut view = Self::tappable(position.board());
        let movable: PointSet = moves.iter().filter_map(|made| made.from()).collect();
        for point in position.pieces(position.turn()).filter(|_| !position.is_drop_turn()) {
            let checked = picked == Some(point);
            view.cells[point.index()].control =
                if movable.contains(point) { Control::Pick { checked } } else { Control::Stuck };
        }
        for &made in moves {
            let cell = &mut view.cells[made.to().index()];
            match made {
                Move::Drop { .. } => {}
                Move::Step { from, .. } => cell.steps_from |= PointSet::of(from),
                Move::Jump { from, .. } => cell.jumps_from |= PointSet::of(from),
            }
        }
        view.marking(position.trapped_tigers(), Mark::Trapped)
    }

    /// Gives the keyboard's focus back to `picked`, or else to the first piece that can move.
    pub(super) fn focus(&mut self, picked: Option<Point>) {
        let mut pieces = self.cells.iter().filter(|it| matches!(it.control, Control::Pick { .. }));
        if let Some(point) = picked.or(pieces.next().map(|cell| cell.point)) {
            self.cells[point.index()].has_focus = true;
        }
    }

    /// Shows a move's value where it ends. A piece shows the first that it is given.
    pub(in crate::web) fn sign(&mut self, made: Move, sign: Sign) {
        let is_unsigned = |point: &Point| self.signs.iter().all(|(signed, ..)| signed != point);
        if let Some(from) = made.from().filter(is_unsigned) {
            self.signs.push((from, None, sign.clone()));
        }
        self.signs.push((made.to(), made.from(), sign));
    }

    pub(in crate::web) fn rows(&self) -> &[[Cell; 5]] {
        self.cells.as_chunks().0
    }

    pub(in crate::web) fn signs_on(
        &self,
        cell: &Cell,
    ) -> impl Iterator<Item = (Option<Point>, &Sign)> {
        let here = self.signs.iter().filter(|(point, ..)| *point == cell.point);
        here.map(|(_, from, sign)| (*from, sign))
    }

    #[must_use]
    pub(in crate::web) fn marking(mut self, points: PointSet, mark: Mark) -> Self {
        points.for_each(|point| self.cells[point.index()].mark(mark));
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
            if glide
                && order == 0
                && !game.snapshot().is_computer(game.position_at(first_ply).turn())
            {
                self = self.marking(PointSet::of(made.to()), Mark::JustTapped);
            }
            if glide {
                self.cells[made.to().index()].arrival = Some((made, order > 0));
            }
        }
        self
    }

    pub(in crate::web) fn is_playable(&self) -> bool {
        self.cells[0].control != Control::None
    }

    pub(in crate::web) fn in_words(&self) -> [Sentence; 2] {
        narration::pieces(self.board)
    }
}
