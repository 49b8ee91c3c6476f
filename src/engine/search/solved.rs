//! What the solution, which allows repeats, proves under the ban on them.
//!
//! A winner who always shortens the win never repeats a position, and the ban can only hinder the
//! loser. So a win stands unless the game has already been through a shorter one, which the winner
//! may need again. A draw proves nothing: under the ban someone runs out of moves in the end.

use crate::engine::eval::fitted;
use crate::engine::eval::score::{LIKELY, PER_PLY, SURE, Score, UNTIMED_WIN, WON, for_side};
use crate::engine::oracle::Lookup;
use crate::rules::{Outcome, Position, Rules, Situation, Value};

/// Keeps the taste among draws well short of what reads as a lead.
const MOST_FOR_A_DRAW: Score = SURE * 7 / 8;
/// What asking the solution costs, in nodes.
const LOOKUP_NODES: u32 = 3;

/// The solution's answers in the lines that start from one situation.
pub(in crate::engine) struct SolvedScores<'a> {
    lookup: &'a mut Lookup<'a>,
    /// The goats taken in that situation. The game so far cannot come back after a capture.
    taken: u8,
    /// For each side, the plies of the shortest win that it has already moved to.
    shortest_spent: [u16; 2],
}

impl<'a> SolvedScores<'a> {
    /// `None` without the solution, or without a ban.
    pub(in crate::engine) fn new(root: &Situation, lookup: &'a mut Lookup<'a>) -> Option<Self> {
        let (taken, mut shortest_spent) = (root.position().taken(), [u16::MAX; 2]);
        if !root.bans_repeats() || root.position().rules() != Rules::Five {
            return None;
        }
        for earlier in root.banned().chain([root.position()]).filter(|it| it.taken() == taken) {
            let (moved, outcome) = (earlier.turn().other(), lookup(earlier)?);
            if let Some(plies) = outcome.plies.filter(|_| outcome.value == Value::Win(moved)) {
                shortest_spent[moved as usize] = shortest_spent[moved as usize].min(plies);
            }
        }
        Some(Self { lookup, taken, shortest_spent })
    }

    /// The goats' score, which is forced only where the win is proved.
    pub(in crate::engine) fn score(&mut self, position: Position) -> Option<Score> {
        self.ask(position, || fitted::evaluate_under_ban(position.canonical()).0)
    }

    /// The same and its cost in nodes, but it takes the network's word for a clear draw.
    pub(super) fn quick_score(&mut self, position: Position) -> (Score, u32) {
        match fitted::evaluate_under_ban(position.canonical()) {
            (taste, true) => (taste.clamp(-MOST_FOR_A_DRAW, MOST_FOR_A_DRAW), 0),
            (taste, false) => (self.ask(position, || taste).unwrap_or(taste), LOOKUP_NODES),
        }
    }

    fn ask(&mut self, position: Position, taste: impl FnOnce() -> Score) -> Option<Score> {
        let Outcome { value: Value::Win(winner), plies } = (self.lookup)(position)? else {
            return Some(taste().clamp(-MOST_FOR_A_DRAW, MOST_FOR_A_DRAW));
        };
        let may_be_banned =
            |plies| position.taken() == self.taken && plies > self.shortest_spent[winner as usize];
        let score = match plies {
            None => UNTIMED_WIN,
            Some(plies) if may_be_banned(plies) => LIKELY - PER_PLY * Score::from(plies),
            Some(plies) => WON - Score::from(plies),
        };
        Some(for_side(winner, score))
    }
}
