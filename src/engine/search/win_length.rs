//! The exact length of a win, which the selective search cannot vouch for.

use rustc_hash::FxHashMap;

use crate::rules::{Position, Side};

/// Looks at every line, one length after another, until its nodes run out.
pub(in crate::engine) struct WinLengthSearch {
    /// For a position and a side, the least and the most plies that its win can take.
    bounds: FxHashMap<(Position, Side), (u16, u16)>,
    nodes_left: u32,
}

impl WinLengthSearch {
    pub(in crate::engine) fn new(nodes: u32) -> Self {
        Self { bounds: FxHashMap::default(), nodes_left: nodes }
    }

    /// The plies to the end, the winner hurrying and the loser delaying.
    /// `None` if that takes too long to find.
    pub(in crate::engine) fn plies(&mut self, position: Position, winner: Side) -> Option<u16> {
        for plies in 0..u16::MAX {
            if self.wins_within(position, winner, plies)? {
                return Some(plies);
            }
        }
        None
    }

    fn wins_within(&mut self, position: Position, side: Side, plies: u16) -> Option<bool> {
        if let Some(winner) = position.winner() {
            return Some(winner == side);
        }
        if plies == 0 {
            return Some(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let key = (position.canonical(), side);
        let (soonest, latest) = self.bounds.get(&key).copied().unwrap_or((0, u16::MAX));
        if plies < soonest || plies >= latest {
            return Some(plies >= latest);
        }
        // One winning move settles it for the winner, and one escape for the loser.
        let wanted = position.turn() == side;
        let mut wins = !wanted;
        for legal in position.moves() {
            if self.wins_within(position.play(legal), side, plies - 1)? == wanted {
                wins = wanted;
                break;
            }
        }
        self.bounds.insert(key, if wins { (soonest, plies) } else { (plies + 1, latest) });
        Some(wins)
    }
}
