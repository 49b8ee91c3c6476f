//! The exact length of a win, which the selective search cannot vouch for.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::table::{Bound, TableEntry, TranspositionTable, key};
use crate::engine::eval::fitted;
use crate::engine::eval::score::for_side;
use crate::engine::oracle::Lookup;
use crate::rules::{Move, PointSet, Position, Side, Value};

/// More plies than this search can count.
const NEVER: u8 = u8::MAX;
/// With fewer plies left, or fewer to spare beside the captures that the tigers need, the network
/// costs more than its order of the moves saves.
const PLIES_WORTH_SORTING: u8 = 4;
/// What asking the solution costs, in nodes. It keeps its lengths in one record for each place of
/// the tigers, so they come cheaper for as long as the tigers stand still.
const LOOKUP_NODES: u32 = 4;
const RECORD_NODES: u32 = 800;

/// Looks at every line, one length after another, until its nodes run out.
pub(in crate::engine) struct WinLengthSearch<'a, 'b> {
    /// An entry's `depth` is the least that a win can take, and its `score` the most.
    table: TranspositionTable,
    /// Gives the length of what remains once every goat is placed.
    lookup: Option<&'a mut Lookup<'b>>,
    last_looked_up: PointSet,
    nodes_left: u32,
}

impl<'a, 'b> WinLengthSearch<'a, 'b> {
    pub(in crate::engine) fn new(nodes: u32, lookup: Option<&'a mut Lookup<'b>>) -> Self {
        let table = TranspositionTable::for_nodes(nodes);
        Self { table, lookup, last_looked_up: PointSet::EMPTY, nodes_left: nodes }
    }

    /// Starts a new budget. What is already proved stays known, and costs nothing.
    pub(in crate::engine) fn allow(&mut self, nodes: u32) {
        self.nodes_left = nodes;
    }

    pub(in crate::engine) fn lookup(&mut self) -> Option<&mut Lookup<'b>> {
        self.lookup.as_deref_mut()
    }

    /// The plies to the end, the winner hurrying and the loser delaying.
    /// `None` if that takes too long to find.
    pub(in crate::engine) fn plies(&mut self, position: Position, winner: Side) -> Option<u16> {
        crate::cancel::check();
        let mut plies = 0;
        loop {
            match self.bound(position, winner, plies)? {
                NEVER => return None,
                least if least > plies => plies = least,
                _ => return Some(plies.into()),
            }
        }
    }

    /// Whether `mv` is a best move in a position that is won in exactly `plies`.
    pub(in crate::engine) fn keeps_length(
        &mut self,
        position: Position,
        mv: Move,
        winner: Side,
        plies: u16,
    ) -> bool {
        let is_winners_turn = position.turn() == winner;
        let limit = (plies - if is_winners_turn { 1 } else { 2 }) as u8;
        self.bound(position.play(mv), winner, limit)
            .is_some_and(|found| (found <= limit) == is_winners_turn)
    }

    /// A bound on the length of the win: an upper one if it is within `plies`, and else a lower.
    fn bound(&mut self, position: Position, winner: Side, plies: u8) -> Option<u8> {
        if let Some(won) = position.winner() {
            return Some(if won == winner { 0 } else { NEVER });
        }
        let plain = fewest_plies(position, winner);
        if plies < plain {
            return Some(plain);
        }
        let position = position.canonical();
        let key = key(position) | (winner as u64) << 56;
        let known = self.table.get(key);
        let (mut least, mut most) = known.map_or((plain, NEVER), |it| (it.depth, it.score as u8));
        let mut best = None;
        if plies < least || plies >= most {
            return Some(if plies < least { least } else { most });
        } else if position.in_hand() == 0 && self.lookup.is_some() {
            least = self.look_up(position, winner)?;
            most = least;
        } else {
            let found;
            (found, best) = self.expand(position, winner, plies, known.and_then(|it| it.best))?;
            *(if found > plies { &mut least } else { &mut most }) = found;
        }
        let entry = TableEntry { depth: least, score: most.into(), bound: Bound::Exact, best };
        self.table.put(key, entry);
        Some(if plies < least { least } else { most })
    }

    /// Also gives the move that settled it: one win for the winner, or one escape for the loser.
    fn expand(
        &mut self,
        position: Position,
        winner: Side,
        plies: u8,
        hint: Option<Move>,
    ) -> Option<(u8, Option<Move>)> {
        let is_winners_turn = position.turn() == winner;
        let is_far = plies >= PLIES_WORTH_SORTING;
        let spare = plies - fewest_plies(position, winner);
        let asks_network = is_far && (winner == Side::Goat || spare >= PLIES_WORTH_SORTING);
        let ordering_score = |mv: Move| match position.turn() {
            _ if Some(mv) == hint => i32::MAX,
            _ if asks_network => first_impression(position, mv),
            Side::Goat if is_far => -i32::from(position.play(mv).threatened_goats().len()),
            _ => mv.captured().is_some().into(),
        };
        let mut moves: ArrayVec<_, 56> =
            position.moves().into_iter().map(|mv| (ordering_score(mv), mv)).collect();
        self.spend(if asks_network { moves.len() as u32 } else { 3 })?;
        moves.sort_by_key(|&(score, _)| Reverse(score));
        let mut so_far = if is_winners_turn { NEVER } else { 0 };
        for (_, mv) in moves {
            let found = self.bound(position.play(mv), winner, plies - 1)?.saturating_add(1);
            if (found <= plies) == is_winners_turn {
                return Some((found, Some(mv)));
            }
            so_far = if is_winners_turn { so_far.min(found) } else { so_far.max(found) };
        }
        Some((so_far, hint))
    }

    fn look_up(&mut self, position: Position, winner: Side) -> Option<u8> {
        let has_record = position.tigers() == self.last_looked_up;
        self.spend(if has_record { LOOKUP_NODES } else { RECORD_NODES })?;
        self.last_looked_up = position.tigers();
        let outcome = self.lookup()?(position)?;
        let plies = outcome.plies.filter(|_| outcome.value == Value::Win(winner));
        Some(plies.and_then(|plies| plies.try_into().ok()).unwrap_or(NEVER))
    }

    fn spend(&mut self, nodes: u32) -> Option<()> {
        let left = self.nodes_left.checked_sub(nodes);
        self.nodes_left = left.unwrap_or(0);
        left.map(drop)
    }
}

/// What the network makes of a move, for the side that plays it.
pub(in crate::engine) fn first_impression(position: Position, mv: Move) -> i32 {
    let after = position.play(mv);
    match after.ending() {
        Some(_) => i32::MAX - 1,
        None => for_side(position.turn(), fitted::evaluate(after.canonical())),
    }
}

/// What any win from an unfinished position must take, by counting alone.
fn fewest_plies(position: Position, winner: Side) -> u8 {
    let own_moves = match winner {
        Side::Tiger => {
            let captures = position.rules().captures_to_win() - position.taken();
            // Goats can be blocked only once they are all placed.
            let blocking = position.in_hand() + u8::from(position.turn() == Side::Tiger);
            let must_wait =
                position.turn() == Side::Tiger && position.threatened_goats().is_empty();
            (captures + u8::from(must_wait)).min(blocking.max(1))
        }
        Side::Goat => {
            let gaps = (position.tigers().neighbours() & position.vacant()).len();
            if position.turn() == Side::Goat && gaps > 1 { 2 } else { 1 }
        }
    };
    2 * own_moves - u8::from(position.turn() == winner)
}
