//! The one exact search for what can be forced. Marks, hints, puzzles and lessons all ask it.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::claim::Aim;
use super::features::jumps;
use crate::rules::{Move, Position, Side, Situation};

/// The search has used up its allowance, and proved nothing either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooDeep;

/// The *attacker* is the side whose aim it is, and `moves` always counts its moves.
pub struct GoalSearch {
    aim: Aim,
    forced: FxHashMap<(Position, u8), bool>,
    allowance: u32,
}

impl GoalSearch {
    /// Positions that a search may visit, over all its questions. A URL can ask for no more.
    const ALLOWANCE: u32 = 150_000;

    pub fn new(aim: Aim) -> Self {
        Self::limited(aim, Self::ALLOWANCE)
    }

    pub fn limited(aim: Aim, allowance: u32) -> Self {
        crate::cancel::check();
        Self { aim, forced: FxHashMap::default(), allowance }
    }

    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// Whether the attacker gets there against any defence. Either side may be to move.
    pub fn forces(&mut self, situation: &Situation, moves: u8) -> Result<bool, TooDeep> {
        self.allowance = self.allowance.checked_sub(1).ok_or(TooDeep)?;
        if self.aim.is_met(situation) {
            return Ok(true);
        }
        let position = situation.position();
        // Under the ban the answer depends on the way here, once a position can come back.
        let is_banned = situation.bans_repeats() && position.in_hand() <= moves;
        let attacking = position.turn() == self.aim.side();
        let loses_a_goat =
            || self.aim.keeps_every_goat() && !attacking && !position.threatened_goats().is_empty();
        if moves == 0 || self.aim.is_out_of_reach(position, moves, is_banned) || loses_a_goat() {
            return Ok(false);
        }
        if let Some(&known) = self.forced.get(&(position, moves)).filter(|_| !is_banned) {
            return Ok(known);
        }
        let mut forced = false;
        for next in likeliest_first(situation) {
            forced = self.forces(&situation.play(next), moves - u8::from(attacking))?;
            if forced == attacking {
                break;
            }
        }
        self.forced.insert((position, moves), forced);
        Ok(forced)
    }

    /// The fewest moves that the attacker needs, if `most` are enough.
    pub fn fewest(&mut self, situation: &Situation, most: u8) -> Result<Option<u8>, TooDeep> {
        for moves in 0..=most {
            if self.forces(situation, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The defender's move that holds out longest, looking `moves` ahead. `None` if it has none.
    pub fn best_defence(
        &mut self,
        situation: &Situation,
        moves: u8,
    ) -> Result<Option<Move>, TooDeep> {
        Ok(self.longest_defences(situation, moves)?.first().copied())
    }

    /// One defence that is enough, or else all that last longest.
    fn longest_defences(&mut self, situation: &Situation, moves: u8) -> Result<Vec<Move>, TooDeep> {
        let (mut longest, mut defences) = (0, Vec::new());
        for next in likeliest_first(situation) {
            let Some(needed) = self.fewest(&situation.play(next), moves)? else {
                return Ok(vec![next]);
            };
            if needed > longest {
                (longest, defences) = (needed, Vec::new());
            }
            defences.extend((needed == longest).then_some(next));
        }
        // A reader wants to see why answering the threat does not help.
        let position = situation.position();
        let ignored = |defence: &Move| {
            let left = jumps(position.play(*defence));
            left.filter(|&it| jumps(position).any(|earlier| earlier == it)).count()
        };
        let fewest = defences.iter().map(ignored).min();
        defences.retain(|it| position.turn() == Side::Tiger || Some(ignored(it)) == fewest);
        Ok(defences)
    }

    /// The quickest way to the aim, against the longest defence. The attacker plays only moves that
    /// `is_sound` passes, and the defender prefers them. `None` if there is no such way in `most`.
    pub fn line(
        &mut self,
        start: &Situation,
        most: u8,
        mut is_sound: impl FnMut(&Situation, Move) -> bool,
    ) -> Result<Option<Vec<Move>>, TooDeep> {
        let Some(mut moves) = self.fewest(start, most)? else { return Ok(None) };
        let (mut situation, mut line) = (start.clone(), Vec::new());
        while !self.aim.is_met(&situation) {
            let mut chosen = None;
            if situation.turn() == self.aim.side() {
                moves -= 1;
                for next in likeliest_first(&situation) {
                    if self.forces(&situation.play(next), moves)? && is_sound(&situation, next) {
                        chosen = Some(next);
                        break;
                    }
                }
            } else {
                let defences = self.longest_defences(&situation, moves)?;
                let sound = defences.iter().find(|&&it| is_sound(&situation, it));
                chosen = sound.or(defences.first()).copied();
            }
            let Some(next) = chosen else { return Ok(None) };
            line.push(next);
            situation = situation.play(next);
        }
        Ok(Some(line))
    }
}

/// Tigers like captures, threats and room. Goats like to deny them.
fn appeal_to_tigers(position: Position) -> i32 {
    let room = (position.tigers().neighbours() & position.vacant()).len();
    let threats = position.threatened_goats().len();
    i32::from(position.taken()) * 30 + i32::from(threats) * 8 + i32::from(room)
}

fn likeliest_first(situation: &Situation) -> impl Iterator<Item = Move> + use<> {
    let position = situation.position();
    let sign = if position.turn() == Side::Tiger { -1 } else { 1 };
    let ranked = |next| (sign * appeal_to_tigers(position.play(next)), next);
    let mut moves: ArrayVec<_, 56> = situation.moves().into_iter().map(ranked).collect();
    moves.sort_unstable();
    moves.into_iter().map(|(_, next)| next)
}
