//! A position's moves ranked by their values and the lengths of their wins, for analysis and skill 4 alike.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::oracle::Lookup;
use super::search::{WinLengthSearch, first_impression};
use crate::rules::{Move, Outcome, Position, Side, Value};

/// The nodes for a position that is won or lost, and half as many again for its moves if they suffice.
const DECIDED_NODES: u32 = 100_000;
/// The nodes for the moves of any other position.
const UNDECIDED_NODES: u32 = 10_000;
/// With more goats in hand, a goats' win is a quick trap or too long to count.
const MOST_DROPS_COUNTED: u8 = 7;

/// A position and the position after each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub position: Assessment,
    /// Every legal move with the position after it, best first for the mover.
    pub moves: Vec<(Move, Assessment)>,
}

impl Analysis {
    /// The solution's values, with what lengths can be found for the wins in placement.
    pub(super) fn exact(position: Position, lookup: &mut Lookup) -> Option<Self> {
        let mut moves = position.moves();
        moves.sort_by_cached_key(|&legal| Reverse(first_impression(position, legal)));
        let assess = |legal| Some((legal, Assessment::Proven(lookup(position.play(legal))?)));
        let moves = moves.into_iter().map(assess).collect::<Option<_>>()?;
        let analysis = Self { position: Assessment::Proven(lookup(position)?), moves };
        Some(analysis.completed(position, Some(lookup)))
    }

    /// Adds lengths, and sorts the moves. Equal ones keep their order.
    pub(super) fn completed(mut self, position: Position, lookup: Option<&mut Lookup>) -> Self {
        let mut all = self.moves.iter().map(|&(_, after)| after).chain([self.position]);
        if all.any(|it| winner_without_length(it).is_some()) {
            let nodes = match self.position {
                Assessment::Proven(Outcome { value: Value::Win(winner), .. }) => {
                    length_nodes(position, winner)
                }
                _ => UNDECIDED_NODES,
            };
            let mut search = WinLengthSearch::new(nodes, lookup);
            add_length(&mut self.position, position, &mut search);
            let is_found = winner_without_length(self.position).is_none();
            search.allow(if is_found { nodes / 2 } else { UNDECIDED_NODES });
            // The most promising for the winner come first, as they are the shortest.
            let (won, lost): (Vec<_>, Vec<_>) = self
                .moves
                .iter_mut()
                .partition(|(_, after)| winner_without_length(*after) == Some(position.turn()));
            for (legal, after) in won.into_iter().chain(lost.into_iter().rev()) {
                add_length(after, position.play(*legal), &mut search);
            }
        }
        // A move that is known to be the best comes before those of unknown length.
        let best = self.after_best_move();
        self.moves.sort_by_key(|&(_, after)| (Some(after) != best, -after.merit(position.turn())));
        self
    }

    fn after_best_move(&self) -> Option<Assessment> {
        let Assessment::Proven(Outcome { value, plies }) = self.position else { return None };
        Some(Assessment::Proven(Outcome { value, plies: Some(plies?.checked_sub(1)?) }))
    }
}

/// The nodes that the length of this win is worth.
pub(super) fn length_nodes(position: Position, winner: Side) -> u32 {
    let is_far = winner == Side::Goat && position.in_hand() > MOST_DROPS_COUNTED;
    if is_far { UNDECIDED_NODES } else { DECIDED_NODES }
}

fn winner_without_length(assessment: Assessment) -> Option<Side> {
    match assessment {
        Assessment::Proven(Outcome { value: Value::Win(winner), plies: None }) => Some(winner),
        _ => None,
    }
}

fn add_length(assessment: &mut Assessment, position: Position, search: &mut WinLengthSearch) {
    if let Some(winner) = winner_without_length(*assessment) {
        let plies = search.plies(position, winner);
        *assessment = Assessment::Proven(Outcome { value: Value::Win(winner), plies });
    }
}
