//! How a decided position is won.

use std::cmp::Reverse;

use super::ANALYSIS_NODES;
use crate::engine::eval::score::{FORCED, Score, WON};
use crate::engine::move_values::{LEAST_NODES_FOR_SHORT_WINS, length_nodes};
use crate::engine::oracle::Lookup;
use crate::engine::search::{
    Search, SearchSettings, SolvedScores, WinLengthSearch, first_impression,
};
use crate::engine::{Analysis, Engine};
use crate::rules::{Move, Position, Side, Situation, Value};

/// The nodes that each later position of a line gets, until one of them has a length.
const STEP_NODES: u32 = 2_000;

impl Engine {
    /// From a won or lost position to the end of the game: the shortest win against the longest
    /// defence. Where the length is too hard to find, the winner still keeps the win, and both
    /// sides play what looks best. Empty for a draw, and without the solution for all but short wins.
    ///
    /// Under the ban on repeats it is a proved win, but perhaps not the shortest: it keeps to
    /// `most_plies`, where an analysis has promised that. It stops early if the proof of a later
    /// position takes too long to find.
    pub fn best_line(&self, situation: &Situation, most_plies: Option<u16>) -> Vec<Move> {
        let position = situation.position();
        self.oracle.consult(|lookup| {
            // A line in which the win gets ever shorter cannot repeat itself.
            let shortest = match lookup(position).map(|it| it.value) {
                _ if situation.has_history() => None,
                Some(Value::Win(winner)) => line(position, winner, Some(lookup)),
                Some(Value::Draw) => None,
                None => {
                    [Side::Tiger, Side::Goat].into_iter().find_map(|it| line(position, it, None))
                }
            };
            let promised = most_plies.map_or(FORCED, |it| WON - Score::from(it));
            let under_ban =
                || situation.bans_repeats().then(|| line_under_ban(situation, promised, lookup));
            shortest.or_else(under_ban).unwrap_or_default()
        })
    }
}

/// Proves each position afresh, until the proof keeps to the length that the last one promised.
fn line_under_ban(start: &Situation, mut promised: Score, lookup: &mut Lookup) -> Vec<Move> {
    let (mut situation, mut line) = (start.clone(), Vec::new());
    let mut nodes = 2 * ANALYSIS_NODES;
    while situation.winner().is_none() {
        let (chosen, at_sight) =
            Analysis::of(&situation, LEAST_NODES_FOR_SHORT_WINS, lookup).moves[0];
        let keeps_promise = |&(_, score): &(Move, Score)| score >= promised;
        let seen =
            at_sight.win().and_then(|(_, plies)| Some((chosen, WON - 1 - Score::from(plies?))));
        let best = seen.filter(keeps_promise).or_else(|| {
            let settings = SearchSettings { enough: promised, ..SearchSettings::study(nodes / 2) };
            let mut search = Search::new(settings).with(SolvedScores::new(&situation, lookup));
            let found = search.best_of(&situation, &situation.moves());
            nodes = nodes.saturating_sub(search.nodes());
            found.map(|(it, score)| (it, score.abs())).filter(keeps_promise)
        });
        let Some((chosen, score)) = best else { break };
        promised = score + 1;
        line.push(chosen);
        situation.push(chosen);
    }
    line
}

fn line(mut position: Position, winner: Side, lookup: Option<&mut Lookup>) -> Option<Vec<Move>> {
    let mut search = WinLengthSearch::new(length_nodes(position, winner), lookup);
    let (mut line, mut known) = (Vec::new(), None);
    while position.ending().is_none() {
        let mut moves = position.moves();
        moves.sort_by_cached_key(|&mv| Reverse(first_impression(position, mv)));
        known = known.or_else(|| search.plies(position, winner));
        let chosen = match known {
            Some(plies) => {
                // The proof of the length holds this move, so it is soon found.
                search.allow(u32::MAX);
                known = Some(plies - 1);
                moves.into_iter().find(|&mv| search.keeps_length(position, mv, winner, plies))?
            }
            None => {
                search.allow(STEP_NODES);
                let lookup = search.lookup()?;
                let keeps_win = |&mv: &Move| {
                    lookup(position.play(mv)).is_some_and(|it| it.value == Value::Win(winner))
                };
                moves.into_iter().find(keeps_win)?
            }
        };
        line.push(chosen);
        position = position.play(chosen);
    }
    Some(line)
}
