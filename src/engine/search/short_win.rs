//! Wins within three moves under the ban on repeats, by trying every line.
//!
//! The alpha-beta search may overlook one, and the solution does not know those that the ban makes.

use rustc_hash::FxHashSet;

use crate::rules::{Point, PointSet, Position, Side, Situation};

/// Three moves of the side whose turn it is.
const MOST_PLIES: u16 = 5;

pub(in crate::engine) struct ShortWinSearch {
    /// How either side has stood in the game, or in any line so far. A move to another
    /// arrangement cannot be banned.
    arrangements: FxHashSet<PointSet>,
}

impl ShortWinSearch {
    /// For `root` and the situations one move on.
    pub(in crate::engine) fn new(root: &Situation) -> Self {
        let positions = root.banned().chain([root.position()]);
        Self { arrangements: positions.flat_map(|it| [it.goats(), it.tigers()]).collect() }
    }

    /// The winner, and exactly how many plies the win takes.
    pub(in crate::engine) fn find(&mut self, situation: &Situation) -> Option<(Side, u16)> {
        let mut line = situation.clone();
        // Whoever is to move at the end has lost.
        let winner =
            |plies| if plies % 2 == 1 { situation.turn() } else { situation.turn().other() };
        let plies = (0..=MOST_PLIES).find(|&plies| self.ends_within(&mut line, plies))?;
        Some((situation.winner().unwrap_or(winner(plies)), plies))
    }

    /// Whether the mover wins within an odd number of `plies`, or loses within an even one.
    fn ends_within(&mut self, line: &mut Situation, plies: u16) -> bool {
        let (position, is_winner) = (line.position(), plies % 2 == 1);
        if plies == 1 && self.is_safe_for_a_move(position) {
            return false;
        }
        if is_winner {
            self.arrangements.insert(position.pieces(position.turn().other()));
        }
        let mut allowed = position.moves().into_iter();
        // The winner needs one move that works, and the loser one that does not.
        let is_settled = allowed.any(|chosen| {
            if line.forbids(position.play(chosen)) {
                return false;
            }
            line.push(chosen);
            let ends = plies > 0 && self.ends_within(line, plies - 1);
            line.pop(position);
            ends == is_winner
        });
        is_settled == is_winner
    }

    /// Whether the side that waits is sure to have a move next, by counting. One move fills one point.
    fn is_safe_for_a_move(&self, position: Position) -> bool {
        let waiting = position.pieces(position.turn().other());
        if position.turn() == Side::Tiger && !position.threatened_goats().is_empty() {
            return false;
        }
        let is_new = |from, to| {
            !self.arrangements.contains(&(waiting ^ PointSet::of(from) ^ PointSet::of(to)))
        };
        let is_open = |&to: &Point| (to.neighbours() & waiting).any(|from| is_new(from, to));
        (position.turn() == Side::Tiger && position.in_hand() > 0)
            || (waiting.neighbours() & position.vacant()).filter(is_open).nth(1).is_some()
    }
}
