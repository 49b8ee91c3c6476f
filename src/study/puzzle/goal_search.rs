//! An exact search for one objective, with a fixed allowance of work.

use rustc_hash::FxHashMap;

use super::goal::{Objective, Unsound};
use crate::rules::{Move, Position, Side};

/// Positions that one question may visit. A URL can ask for no more than this.
const ALLOWANCE: u32 = 150_000;

/// The *attacker* is the side that wants the objective, and `moves` always counts its moves.
pub(super) struct GoalSearch {
    attacker: Side,
    /// The tigers have what they want once this many goats are taken.
    enough_taken: u8,
    forced: FxHashMap<(Position, u8), bool>,
    allowance: u32,
}

impl GoalSearch {
    /// An objective's goats count from `start`.
    pub(super) fn new(start: Position, objective: Objective) -> Self {
        let enough_taken = match objective {
            Objective::Trap { .. } => u8::MAX,
            Objective::Capture { goats, .. } => {
                (start.taken() + goats).min(start.rules().captures_to_win())
            }
        };
        let forced = FxHashMap::default();
        Self { attacker: objective.side(), enough_taken, forced, allowance: ALLOWANCE }
    }

    pub(super) fn is_done(&self, position: Position) -> bool {
        position.taken() >= self.enough_taken || position.winner() == Some(self.attacker)
    }

    /// Whether the attacker gets there against any defence. Either side may be to move.
    pub(super) fn forces(&mut self, position: Position, moves: u8) -> Result<bool, Unsound> {
        self.allowance = self.allowance.checked_sub(1).ok_or(Unsound::TooDeep)?;
        if self.is_done(position) {
            return Ok(true);
        }
        if moves == 0 || position.ending().is_some() || self.is_out_of_reach(position, moves) {
            return Ok(false);
        }
        if let Some(&known) = self.forced.get(&(position, moves)) {
            return Ok(known);
        }
        let attacking = position.turn() == self.attacker;
        let mut forced = !attacking;
        for legal in likeliest_first(position) {
            if self.forces(position.play(legal), moves - u8::from(attacking))? == attacking {
                forced = attacking;
                break;
            }
        }
        self.forced.insert((position, moves), forced);
        Ok(forced)
    }

    fn is_out_of_reach(&self, position: Position, moves: u8) -> bool {
        match self.attacker {
            // The last move can fill only one of the points to which a tiger could step.
            Side::Goat => {
                let steps = position.tigers().neighbours() & position.vacant();
                moves == 1 && position.turn() == Side::Goat && steps.len() > 1
            }
            // While goats are in hand, the tigers cannot win by blocking them instead.
            Side::Tiger => {
                position.taken() + moves < self.enough_taken && position.in_hand() > moves
            }
        }
    }

    /// The fewest moves that the attacker needs, if `most` are enough.
    pub(super) fn fewest(&mut self, position: Position, most: u8) -> Result<Option<u8>, Unsound> {
        for moves in 0..=most {
            if self.forces(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The defender's move that holds out longest, looking `moves` ahead.
    pub(super) fn best_defence(&mut self, position: Position, moves: u8) -> Result<Move, Unsound> {
        let mut best: Option<(u8, Move)> = None;
        for legal in likeliest_first(position) {
            let Some(needed) = self.fewest(position.play(legal), moves)? else { return Ok(legal) };
            if best.is_none_or(|(longest, _)| needed > longest) {
                best = Some((needed, legal));
            }
        }
        best.map(|(_, legal)| legal).ok_or(Unsound::GameOver)
    }

    /// The quickest way to the objective, against the best defence. The attacker is to move.
    pub(super) fn line(&mut self, mut position: Position, most: u8) -> Result<Vec<Move>, Unsound> {
        let mut moves = self.fewest(position, most)?.ok_or(Unsound::Impossible)?;
        let mut line = Vec::new();
        while !self.is_done(position) {
            let next = if position.turn() == self.attacker {
                moves -= 1;
                self.first_that_forces(position, moves)?
            } else {
                self.best_defence(position, moves)?
            };
            line.push(next);
            position = position.play(next);
        }
        Ok(line)
    }

    fn first_that_forces(&mut self, position: Position, moves: u8) -> Result<Move, Unsound> {
        for legal in likeliest_first(position) {
            if self.forces(position.play(legal), moves)? {
                return Ok(legal);
            }
        }
        Err(Unsound::Impossible)
    }
}

/// Tigers like captures, threats and room. Goats like to deny them.
fn appeal_to_tigers(position: Position) -> i32 {
    let room = (position.tigers().neighbours() & position.vacant()).len();
    let threats = position.threatened_goats().len();
    i32::from(position.taken()) * 30 + i32::from(threats) * 8 + i32::from(room)
}

fn likeliest_first(position: Position) -> impl Iterator<Item = Move> {
    let sign = if position.turn() == Side::Tiger { -1 } else { 1 };
    let ranked = |legal| (sign * appeal_to_tigers(position.play(legal)), legal);
    let mut moves: Vec<_> = position.moves().into_iter().map(ranked).collect();
    moves.sort_unstable();
    moves.into_iter().map(|(_, legal)| legal)
}
