//! Values any position: from the file where its layer is stored, and otherwise by an exact search
//! forward to the layers that are.

pub(super) mod block_cache;
mod ordering;
mod proof_cache;

use arrayvec::ArrayVec;

use self::block_cache::BlockCache;
use self::ordering::MoveOrdering;
use self::proof_cache::ProofCache;
use crate::rules::{Move, MoveList, PointSet, Position, Proposal, Side};
use crate::rules::{Outcome, Value};
use crate::solution::file::{ReadError, Reader};
use crate::solution::index::distance::Distance;
use crate::solution::index::layer::{Layer, MOST_TAKEN, SectionKey, SectionKind, TigerAim};

/// Keeps a few megabytes of what it has read and proved, so related positions come cheaper.
pub struct Probe<'a> {
    reader: &'a Reader,
    block_cache: BlockCache<'a>,
    proof_cache: ProofCache,
    ordering: MoveOrdering,
    last_saving_drop: PointSet,
}

impl<'a> Probe<'a> {
    pub(super) fn new(reader: &'a Reader, cache_bytes: usize) -> Self {
        Self {
            reader,
            block_cache: BlockCache::new(reader, cache_bytes),
            proof_cache: ProofCache::new(),
            ordering: MoveOrdering::new(),
            last_saving_drop: PointSet::EMPTY,
        }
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
        self.ordering.start_from(position);
        let value = if self.decide(position, TigerAim::Win)? {
            Value::Win(Side::Tiger)
        } else if self.decide(position, TigerAim::Survive)? {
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
        let children = position.moves().into_iter().map(|made| self.distance(position.play(made)));
        Ok(Distance::before(&children.collect::<Result<Vec<_>, _>>()?))
    }

    /// Whether the tigers reach `aim`.
    fn decide(&mut self, position: Position, aim: TigerAim) -> Result<bool, ReadError> {
        if let Some(known) = self.known(position, aim) {
            return Ok(known);
        }
        // The longest searches start just past a stored layer. But where the tigers could have
        // come here from a position that fails, this one fails too.
        for parent in tiger_parents(position).filter(|_| position.turn() == Side::Goat) {
            if self.stored(parent, aim)? == Some(false) {
                return Ok(false);
            }
        }
        self.stored(position, aim)?.map_or_else(|| self.search(position, aim), Ok)
    }

    fn stored(&mut self, position: Position, aim: TigerAim) -> Result<Option<bool>, ReadError> {
        let Some(section) = self.section(position, SectionKind::Reach(aim)) else {
            return Ok(None);
        };
        let record = self.block_cache.open(section, position.tigers())?;
        self.block_cache.bit(record, position.goats()).map(Some)
    }

    /// The answer, if it takes neither a search nor the file.
    #[inline(always)]
    fn known(&self, position: Position, aim: TigerAim) -> Option<bool> {
        if has_last_goat(position) { Some(true) } else { self.proof_cache.get(position, aim) }
    }

    /// For a position that is not stored. Every stored layer has the tigers to move, and the
    /// sliding ones are all stored. So each line ends, and the goats' moves on the way are drops.
    fn search(&mut self, position: Position, aim: TigerAim) -> Result<bool, ReadError> {
        let reached = crate::cpu::with_simd(
            #[inline(always)]
            || match position.turn() {
                Side::Tiger => self.any_child(position, aim, true),
                Side::Goat => {
                    let layer = Layer { taken: position.taken(), in_hand: position.in_hand() - 1 };
                    match self.reader.find(SectionKey { layer, kind: SectionKind::Reach(aim) }) {
                        Some(section) => self.any_stored_failure(position, aim, section),
                        None => self.any_child(position, aim, false),
                    }
                    .map(|fails| !fails)
                }
            },
        )?;
        self.proof_cache.put(position, aim, reached);
        Ok(reached)
    }

    /// Whether some move leads to a position whose answer is `wanted`.
    #[inline(always)]
    fn any_child(
        &mut self,
        position: Position,
        aim: TigerAim,
        wanted: bool,
    ) -> Result<bool, ReadError> {
        let mut open = MoveList::new();
        for made in position.moves() {
            match self.known(position.play(made), aim) {
                Some(answer) if answer == wanted => return Ok(true),
                Some(_) => {}
                None => open.push(made),
            }
        }
        self.any_in_order(position, aim, &open, |probe, child| {
            Ok(probe.search(child, aim)? == wanted)
        })
    }

    /// Whether some drop leads to a position of `section` in which the tigers fail. The tigers
    /// stand still, so one record answers for all the drops.
    #[inline(always)]
    fn any_stored_failure(
        &mut self,
        position: Position,
        aim: TigerAim,
        section: usize,
    ) -> Result<bool, ReadError> {
        let record = self.block_cache.open(section, position.tigers())?;
        let mut open = MoveList::new();
        let likeliest = position.vacant() & self.last_saving_drop;
        for to in likeliest.chain(position.vacant() - likeliest) {
            match self.block_cache.recall(record, position.goats() | PointSet::of(to)) {
                Some(false) => {
                    self.last_saving_drop = PointSet::of(to);
                    return Ok(true);
                }
                Some(true) => {}
                None => open.push(Move::Drop { to }),
            }
        }
        self.any_in_order(position, aim, &open, |probe, child| {
            Ok(!has_last_goat(child) && !probe.block_cache.bit(record, child.goats())?)
        })
    }

    /// Whether the position after any of `moves` `settles` it. The likeliest are tried first.
    #[inline(always)]
    fn any_in_order(
        &mut self,
        position: Position,
        aim: TigerAim,
        moves: &[Move],
        settles: impl Fn(&mut Self, Position) -> Result<bool, ReadError>,
    ) -> Result<bool, ReadError> {
        let mut ranks = ArrayVec::<i32, 56>::new();
        for (number, &made) in moves.iter().enumerate() {
            ranks.push(
                self.ordering.ordering_score(made, position.play(made), aim) << 8 | number as i32,
            );
        }
        for _ in moves {
            let number = ranks.iter().fold(i32::MIN, |best, &rank| best.max(rank)) as u8 as usize;
            let (made, child) = (moves[number], position.play(moves[number]));
            if settles(self, child)? {
                self.ordering.reward(made, child, aim);
                return Ok(true);
            }
            ranks[number] = i32::MIN;
        }
        Ok(false)
    }

    #[inline(always)]
    fn section(&self, position: Position, kind: SectionKind) -> Option<usize> {
        let key = SectionKey { layer: Layer::of(position), kind };
        (position.turn() == Side::Tiger).then(|| self.reader.find(key))?
    }
}

/// Whether the tigers have taken their last goat, or can at once.
#[inline(always)]
fn has_last_goat(position: Position) -> bool {
    position.taken() > MOST_TAKEN
        || (position.taken() == MOST_TAKEN
            && position.turn() == Side::Tiger
            && !position.threatened_goats().is_empty())
}

/// The positions from which a tiger's move leads here.
fn tiger_parents(position: Position) -> impl Iterator<Item = Position> {
    position.tigers().flat_map(move |to| {
        let starts = (to.neighbours() | to.landings()) & position.vacant();
        starts
            .filter_map(move |from| Some(position.take_back(Proposal { from: Some(from), to })?.0))
    })
}
