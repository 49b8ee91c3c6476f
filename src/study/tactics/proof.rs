//! A claim with the line that shows it, and the pattern by which the line works.

use super::claim::{Aim, Claim};
use super::features::{positions_along, safe_moves};
use super::{GoalSearch, Idea};
use crate::rules::{Move, Position, Side, Situation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub claim: Claim,
    /// The position in which `line` begins. The claim counts from after the line's first move.
    pub start: Position,
    /// The move that makes the claim true, and then the quickest way against the longest defence.
    pub line: Vec<Move>,
}

/// How a line reaches its aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A goat can be jumped at once.
    Hanging,
    /// One jump threatens the next.
    TwoJumps,
    Fork,
    /// One goat is attacked, and cannot be saved without losing another.
    Threat,
    /// Nothing is attacked, but every move loses a goat.
    NoSafeMove,
    /// The other side is left with no move at all.
    NoMove,
    /// The goats give one of their number on the way.
    Sacrifice,
    /// The aim says it all.
    Plain,
}

impl Proof {
    /// That after `first` the search's aim can be forced within `most` moves, by sound ones.
    /// `None` also where the search runs out.
    pub fn find(
        search: &mut GoalSearch,
        situation: &Situation,
        first: Move,
        most: u8,
        is_sound: impl FnMut(&Situation, Move) -> bool,
    ) -> Option<Self> {
        let after = situation.play(first);
        let claim = Claim { aim: search.aim(), within: search.fewest(&after, most).ok()?? };
        let line = [vec![first], search.line(&after, most, is_sound).ok()??].concat();
        Some(Self { claim, start: situation.position(), line })
    }

    /// Whether the aim is that of the side which makes the line's first move.
    pub fn is_movers(&self) -> bool {
        self.claim.aim.side() == self.start.turn()
    }

    /// The attacker's moves in the line, the first included if it is the attacker's.
    pub fn moves(&self) -> u8 {
        self.claim.within + u8::from(self.is_movers())
    }

    pub fn end(&self) -> Position {
        self.line.iter().fold(self.start, |at, &next| at.play(next))
    }

    /// False where a trapped tiger waits only for a partner to step aside.
    pub fn lasts(&self) -> bool {
        let (Aim::Trap(tigers), end) = (self.claim.aim, self.end()) else { return true };
        end.moves().iter().all(|&it| end.play(it).trapped_tigers().len() >= tigers)
    }

    /// The pattern, and the place in the line of the move that makes it.
    pub fn pattern(&self) -> (Pattern, usize) {
        let (positions, last) = (positions_along(self.start, &self.line), self.line.len() - 1);
        let is_jump = |ply: &usize| self.line[*ply].captured().is_some();
        if self.claim.aim.side() == Side::Goat {
            let given = (1..=last).find(is_jump);
            return given.map_or((Pattern::Plain, last), |ply| (Pattern::Sacrifice, ply));
        }
        let Some(key) = last.checked_sub(2).filter(|_| is_jump(&last)) else {
            return (if is_jump(&last) { Pattern::Hanging } else { Pattern::NoMove }, last);
        };
        let after = positions[key + 1];
        let pattern = match after.threatened_goats().len() {
            // Only the ban on repeats can take a safe move away.
            _ if safe_moves(after).next().is_some() => Pattern::Plain,
            0 => Pattern::NoSafeMove,
            _ if is_jump(&key) => Pattern::TwoJumps,
            1 => Pattern::Threat,
            _ => Pattern::Fork,
        };
        (pattern, key)
    }

    pub fn idea(&self) -> Idea {
        match (self.pattern().0, self.claim.aim) {
            (Pattern::Sacrifice, _) if self.is_movers() => Idea::Sacrifice,
            (Pattern::Fork, _) => Idea::Fork,
            (Pattern::Threat | Pattern::TwoJumps, _) => Idea::Threat,
            (Pattern::Hanging, _) if self.was_threatened() => Idea::Threat,
            (Pattern::Hanging, _) => Idea::LooseGoat,
            (_, Aim::Take(_)) => Idea::NoSafeMove,
            (_, Aim::Win) => Idea::Trap,
            (_, Aim::Trap(_)) => Idea::Pocket,
            (_, Aim::Seal(_) | Aim::Fortress) => Idea::SealedSpace,
        }
    }

    /// Whether the goats' first move leaves a jump that was already there.
    pub fn was_threatened(&self) -> bool {
        matches!(self.line[..], [_, Move::Jump { from, to }]
            if !self.is_movers() && self.start.jumps_from(from).contains(to))
    }
}
