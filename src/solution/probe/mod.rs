//! Values any position: from the file where its layer is stored, and otherwise by an exact search
//! forward to the layers that are.

pub(super) mod block_cache;
mod ordering;
mod proof_cache;

use arrayvec::ArrayVec;

use self::block_cache::BlockCache;
use self::ordering::MoveOrdering;
use self::proof_cache::ProofCache;
use crate::rules::{Move, Position, Proposal, Side};
use crate::rules::{Outcome, Value};
use crate::solution::file::{ReadError, Reader};
use crate::solution::index::distance::Distance;
use crate::solution::index::layer::{Aim, Layer, SectionKey, SectionKind};

/// Keeps a few megabytes of what it has read and proved, so related positions come cheaper.
pub struct Probe<'a> {
    reader: &'a Reader,
    block_cache: BlockCache<'a>,
    proof_cache: ProofCache,
    ordering: MoveOrdering,
}

impl<'a> Probe<'a> {
    pub(super) fn new(reader: &'a Reader) -> Self {
        let block_cache = BlockCache::new(reader);
        Self { reader, block_cache, proof_cache: ProofCache::new(), ordering: MoveOrdering::new() }
    }

    /// `position` must be under the five-capture rules. It may be finished.
    pub fn outcome(&mut self, position: Position) -> Result<Outcome, ReadError> {
        crate::cancel::check();
        if let Some(winner) = position.winner() {
            return Ok(Outcome { value: Value::Win(winner), plies: Some(0) });
        }
        if position.in_hand() == 0 {
            return Ok(self.distance(position)?.outcome(position.turn()));
        }
        let value = if self.decide(position, Aim::Win)? {
            Value::Win(Side::Tiger)
        } else if self.decide(position, Aim::Survive)? {
            Value::Draw
        } else {
            Value::Win(Side::Goat)
        };
        Ok(Outcome { value, plies: None })
    }

    /// Only the tigers' turn is stored. The goats' follows from it.
    fn distance(&mut self, position: Position) -> Result<Distance, ReadError> {
        if position.turn() == Side::Tiger {
            let section =
                self.section(position, SectionKind::Distance).ok_or(ReadError::MALFORMED)?;
            return self.block_cache.distance(section, position);
        }
        let children =
            position.moves().into_iter().map(|legal| self.distance(position.play(legal)));
        Ok(Distance::before(&children.collect::<Result<Vec<_>, _>>()?))
    }

    /// Whether the tigers reach `aim`.
    fn decide(&mut self, position: Position, aim: Aim) -> Result<bool, ReadError> {
        // The longest searches start just past a stored layer. But where the tigers could have
        // come here from a position that fails, this one fails too.
        if position.turn() == Side::Goat && self.proof_cache.get(position, aim).is_none() {
            for parent in tiger_parents(position) {
                if let Some(section) = self.section(parent, SectionKind::Reach(aim))
                    && !self.block_cache.bit(section, parent)?
                {
                    return Ok(false);
                }
            }
        }
        self.known(position, aim).map_or_else(|| self.search(position, aim), Ok)
    }

    /// The answer, if it takes neither a search nor the file.
    #[inline(always)]
    fn known(&self, position: Position, aim: Aim) -> Option<bool> {
        let captures_left = position.rules().captures_to_win() - position.taken();
        let to_move = position.turn() == Side::Tiger;
        if captures_left == 0
            || (captures_left == 1 && to_move && !position.threatened_goats().is_empty())
        {
            return Some(true);
        }
        match self.section(position, SectionKind::Reach(aim)) {
            Some(section) => self.block_cache.recall(section, position),
            None => self.proof_cache.get(position, aim),
        }
    }

    /// Every stored layer has the tigers to move, and the sliding ones are all stored. So each
    /// line ends, and the goats' moves on the way are drops.
    fn search(&mut self, position: Position, aim: Aim) -> Result<bool, ReadError> {
        if let Some(section) = self.section(position, SectionKind::Reach(aim)) {
            return self.block_cache.bit(section, position);
        }
        let wanted = position.turn() == Side::Tiger;
        let reached = crate::cpu::with_simd(
            #[inline(always)]
            || self.any_child(position, aim, wanted),
        )? == wanted;
        self.proof_cache.put(position, aim, reached);
        Ok(reached)
    }

    /// Whether some move leads to a position whose answer is `wanted`.
    #[inline(always)]
    fn any_child(&mut self, position: Position, aim: Aim, wanted: bool) -> Result<bool, ReadError> {
        let mut open = ArrayVec::<(i32, Move), 56>::new();
        for legal in position.moves() {
            match self.known(position.play(legal), aim) {
                Some(answer) if answer == wanted => return Ok(true),
                Some(_) => {}
                None => open.push((0, legal)),
            }
        }
        for (ordering_score, legal) in &mut open {
            *ordering_score = self.ordering.ordering_score(*legal, position.play(*legal), aim);
        }
        while let Some(best) = (0..open.len()).max_by_key(|&place| open[place].0) {
            let (_, legal) = open.swap_remove(best);
            let child = position.play(legal);
            if self.search(child, aim)? == wanted {
                self.ordering.reward(legal, child, aim);
                return Ok(true);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    fn section(&self, position: Position, kind: SectionKind) -> Option<usize> {
        let key = SectionKey { layer: Layer::of(position), kind };
        (position.turn() == Side::Tiger).then(|| self.reader.find(key))?
    }
}

/// The positions from which a tiger's move leads here.
fn tiger_parents(position: Position) -> impl Iterator<Item = Position> {
    position.tigers().flat_map(move |to| {
        let starts = (to.neighbours() | to.landings()) & position.vacant();
        starts
            .filter_map(move |from| Some(position.take_back(Proposal { from: Some(from), to })?.0))
    })
}
