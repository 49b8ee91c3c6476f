//! A position's moves ranked by their values and the lengths of their wins, for analysis and skill 4 alike.

use std::cmp::Reverse;

use super::assessment::Assessment;
use super::eval::score::{FORCED, Score, WON, delayed, for_side};
use super::oracle::Lookup;
use super::search::{
    Search, SearchSettings, ShortWinSearch, SolvedScores, WinLengthSearch, first_impression,
};
use crate::rules::{Move, Outcome, Position, Side, Situation, Value};

/// The nodes for a position that is won or lost, and half as many again for its moves if they suffice.
const DECIDED_NODES: u32 = 50_000;
/// The nodes for the moves of any other position.
const UNDECIDED_NODES: u32 = 10_000;
/// Trying every short line under the ban costs about as much as this.
pub(super) const LEAST_NODES_FOR_SHORT_WINS: u32 = 2_000;
/// With more goats in hand, a goats' win is a quick trap or too long to count.
const MOST_DROPS_COUNTED: u8 = 7;

/// A position and the position after each of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub position: Assessment,
    /// Every allowed move with the position after it, best first for the mover.
    pub moves: Vec<(Move, Assessment)>,
}

impl Analysis {
    /// What the solution proves, and for the rest what a search of `nodes` finds.
    /// It does not look for the lengths of wins.
    pub(super) fn of(situation: &Situation, nodes: u32, lookup: &mut Lookup) -> Self {
        let exact = (!situation.bans_repeats()).then(|| Self::exact(situation.position(), lookup));
        exact.flatten().unwrap_or_else(|| Self::searched(situation, nodes, lookup))
    }

    /// The solution's values, with repeats allowed. The network's favourites come first.
    pub(super) fn exact(position: Position, lookup: &mut Lookup) -> Option<Self> {
        let before = Assessment::Proven(lookup(position)?);
        let mut moves = position.moves();
        moves.sort_by_cached_key(|&it| Reverse(first_impression(position, it)));
        let assess = |it| Some((it, Assessment::Proven(lookup(position.play(it))?)));
        Some(Self {
            position: before,
            moves: moves.into_iter().map(assess).collect::<Option<_>>()?,
        })
    }

    /// Shares `nodes` among the moves that are not settled at sight, and sorts them by their scores.
    fn searched(situation: &Situation, nodes: u32, lookup: &mut Lookup) -> Self {
        let mut solved = SolvedScores::new(situation, lookup);
        let mut short_wins = (situation.bans_repeats() && nodes >= LEAST_NODES_FOR_SHORT_WINS)
            .then(|| ShortWinSearch::new(situation));
        let mut at_sight = |after: &Situation| {
            let short = short_wins.as_mut().and_then(|it| it.find(after));
            let for_goats = match short {
                Some((winner, plies)) => for_side(winner, WON - Score::from(plies)),
                // While goats are in hand the ban is too far off for a search to add anything.
                None => (solved.as_mut()?.score(after.position()))
                    .filter(|score| score.abs() >= FORCED || !after.has_history())?,
            };
            Some(for_side(after.turn(), for_goats))
        };
        let seen = |chosen| {
            let after = situation.play(chosen).canonical();
            (chosen, at_sight(&after), after)
        };
        let seen: Vec<_> = situation.moves().into_iter().map(seen).collect();
        let open = seen.iter().filter(|(_, score, _)| score.is_none()).count().max(1) as u32;
        let mut search = Search::shared(SearchSettings::study(nodes / open), nodes).with(solved);
        let mut scored: Vec<(Move, Score, Situation)> = Vec::new();
        for (chosen, score, after) in seen {
            // Mirror images must get the same score, whatever the table has learnt between them.
            let twin = scored.iter().find(|(.., earlier)| earlier.position() == after.position());
            let score = score.or(twin.map(|twin| twin.1)).unwrap_or_else(|| search.score(&after));
            scored.push((chosen, score, after));
        }
        scored.sort_by_key(|&(_, score, _)| score);
        let score = scored.first().map_or_else(|| search.score(situation), |it| delayed(-it.1, 1));
        let assess = |(chosen, score, after)| (chosen, Assessment::from_score(&after, score));
        Self {
            position: Assessment::from_score(situation, score),
            moves: scored.into_iter().map(assess).collect(),
        }
    }

    /// Adds lengths, and sorts the moves. Equal ones keep their order.
    pub(super) fn completed(mut self, position: Position, lookup: &mut Lookup) -> Self {
        let mut all = self.moves.iter().map(|&(_, after)| after).chain([self.position]);
        if all.any(|it| winner_without_length(it).is_some()) {
            let nodes = match self.position {
                Assessment::Proven(Outcome { value: Value::Win(winner), .. }) => {
                    length_nodes(position, winner)
                }
                _ => UNDECIDED_NODES,
            };
            let mut search = WinLengthSearch::new(nodes, lookup(position).map(|_| lookup));
            add_length(&mut self.position, position, &mut search);
            let is_found = winner_without_length(self.position).is_none();
            search.allow(if is_found { nodes / 2 } else { UNDECIDED_NODES });
            // The most promising for the winner come first, as they are the shortest.
            let (won, lost): (Vec<_>, Vec<_>) = self
                .moves
                .iter_mut()
                .partition(|(_, after)| winner_without_length(*after) == Some(position.turn()));
            for (mv, after) in won.into_iter().chain(lost.into_iter().rev()) {
                add_length(after, position.play(*mv), &mut search);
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
    assessment.win().filter(|(_, plies)| plies.is_none()).map(|(winner, _)| winner)
}

fn add_length(assessment: &mut Assessment, position: Position, search: &mut WinLengthSearch) {
    if let Some(winner) = winner_without_length(*assessment) {
        *assessment = Assessment::won(winner, search.plies(position, winner));
    }
}
