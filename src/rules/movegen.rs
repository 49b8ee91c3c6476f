//! Every legal move, without allocating, and what the tigers can do.

use arrayvec::ArrayVec;

use super::{Direction, Move, Point, PointSet, Position, Side};

/// Each of the board's 56 links carries at most one move.
pub type MoveList = ArrayVec<Move, 56>;

impl Position {
    /// The legal moves, by starting point and then by end point. A finished game has none.
    pub fn moves(self) -> MoveList {
        let mut moves = MoveList::new();
        if self.taken >= self.rules.captures_to_win() {
            return moves;
        }
        let vacant = self.vacant();
        if self.is_drop_turn() {
            moves.extend(vacant.map(|to| Move::Drop { to }));
            return moves;
        }
        for from in self.pieces(self.turn) {
            let jumps = match self.turn {
                Side::Tiger => self.jumps_from(from),
                Side::Goat => PointSet::EMPTY,
            };
            for to in (from.neighbours() & vacant) | jumps {
                let jumping = jumps.contains(to);
                moves.push(if jumping { Move::Jump { from, to } } else { Move::Step { from, to } });
            }
        }
        moves
    }

    /// Where a tiger on `from` can land by capturing.
    #[inline]
    pub fn jumps_from(self, from: Point) -> PointSet {
        let free = from.landings() & self.vacant();
        free.filter(|&to| self.goats().contains(from.halfway_to(to))).collect()
    }

    /// The goats that the tigers could take if it were their turn.
    #[inline]
    pub fn threatened_goats(self) -> PointSet {
        let (tigers, vacant) = (self.tigers(), self.vacant());
        let exposed = Direction::ALL.iter().fold(PointSet::EMPTY, |found, way| {
            found | (way.shift(tigers) & way.reversed().shift(vacant))
        });
        exposed & self.goats()
    }

    /// The tigers that could neither step nor jump if it were their turn.
    pub fn trapped_tigers(self) -> PointSet {
        let hemmed_in = self.tigers() - self.vacant().neighbours();
        hemmed_in.filter(|&tiger| self.jumps_from(tiger).is_empty()).collect()
    }
}
