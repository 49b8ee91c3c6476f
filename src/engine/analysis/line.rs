//! How a decided position is won.

use std::cmp::Reverse;

use crate::engine::Engine;
use crate::engine::move_values::length_nodes;
use crate::engine::oracle::Lookup;
use crate::engine::search::{WinLengthSearch, first_impression};
use crate::rules::{Move, Position, Side, Situation, Value};

/// The nodes that each later position of a line gets, until one of them has a length.
const STEP_NODES: u32 = 2_000;

impl Engine {
    /// From a won or lost position to the end of the game: the shortest win against the longest
    /// defence. Where the length is too hard to find, the winner still keeps the win, and both
    /// sides play what looks best. Empty for a draw, and without the solution for all but short wins.
    pub fn best_line(&self, situation: &Situation) -> Vec<Move> {
        let position = situation.position();
        let exact = self.oracle.consult(|lookup| match lookup(position)?.value {
            Value::Win(winner) => line(position, winner, Some(lookup)),
            Value::Draw => Some(Vec::new()),
        });
        let searched = |winner| line(position, winner, None);
        exact
            .or_else(|| [Side::Tiger, Side::Goat].into_iter().find_map(searched))
            .unwrap_or_default()
    }
}

fn line(mut position: Position, winner: Side, lookup: Option<&mut Lookup>) -> Option<Vec<Move>> {
    let mut search = WinLengthSearch::new(length_nodes(position, winner), lookup);
    let (mut line, mut known) = (Vec::new(), None);
    while position.ending().is_none() {
        let mut moves = position.moves();
        moves.sort_by_cached_key(|&legal| Reverse(first_impression(position, legal)));
        known = known.or_else(|| search.plies(position, winner));
        let chosen = match known {
            Some(plies) => {
                // The proof of the length holds this move, so it is soon found.
                search.allow(u32::MAX);
                known = Some(plies - 1);
                moves
                    .into_iter()
                    .find(|&legal| search.keeps_length(position, legal, winner, plies))?
            }
            None => {
                search.allow(STEP_NODES);
                let lookup = search.lookup()?;
                let keeps_win = |&legal: &Move| {
                    lookup(position.play(legal)).is_some_and(|it| it.value == Value::Win(winner))
                };
                moves.into_iter().find(keeps_win)?
            }
        };
        line.push(chosen);
        position = position.play(chosen);
    }
    Some(line)
}
