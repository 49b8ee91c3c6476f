//! Which layers go into the file. A reader follows the header, so this is free to change.

use crate::solution::index::classes::CLASS_COUNT;
use crate::solution::index::layer::TigerAim;
use crate::solution::index::layer::{Layer, MOST_TAKEN, SectionKey, SectionKind};

/// The numbers of goats in hand at which both aims are stored. The gaps narrow as the board
/// empties, because each ply of a search then has more moves. `docs/solution.md` has the trade.
const STORED: [u8; 6] = [0, 5, 9, 12, 15, 17];

/// What the full plan takes, rounded up.
pub const FILE_MEGABYTES: u32 = 100;
pub const MEMORY_MEGABYTES: u32 = 340;

pub(super) struct Plan(pub(super) Vec<SectionKey>);

impl Plan {
    /// Effort is in microseconds of one core, roughly. It only paces the progress bar.
    pub(super) const SLIDING_EFFORT: u64 = 9_000_000;

    pub(super) fn full() -> Self {
        let layers = |in_hand| (0..=MOST_TAKEN).map(move |taken| Layer { taken, in_hand });
        let distances = layers(0).map(|layer| SectionKey { layer, kind: SectionKind::Distance });
        let stored = STORED.into_iter().flat_map(layers).filter(|layer| layer.is_possible());
        let bits = stored.flat_map(|layer| {
            TigerAim::BOTH.map(|aim| SectionKey { layer, kind: SectionKind::Reach(aim) })
        });
        Self(distances.chain(bits).collect())
    }

    pub(super) fn keys(&self, kind: SectionKind, in_hand: u8) -> Vec<SectionKey> {
        let wanted = |key: &SectionKey| key.kind == kind && key.layer.in_hand == in_hand;
        self.0.iter().copied().filter(wanted).collect()
    }

    /// How many rounds must be solved to reach the last stored layer.
    pub(super) fn rounds(&self, aim: TigerAim) -> u8 {
        let stored = self.0.iter().filter(|key| key.kind == SectionKind::Reach(aim));
        stored.map(|key| key.layer.in_hand + 1).max().unwrap_or(0)
    }

    pub(super) fn effort(&self) -> u64 {
        let of_aim = |aim| (0..self.rounds(aim)).map(move |round| self.class_effort(aim, round));
        Self::SLIDING_EFFORT
            + TigerAim::BOTH.into_iter().flat_map(of_aim).sum::<u64>() * CLASS_COUNT as u64
    }

    pub(super) fn class_effort(&self, aim: TigerAim, in_hand: u8) -> u64 {
        let solving = 900 - 5 * u64::from(in_hand.abs_diff(7).pow(2));
        let keys = self.keys(SectionKind::Reach(aim), in_hand);
        let sets: usize = keys.iter().map(|key| key.layer.sets()).sum();
        solving + sets as u64 / if aim == TigerAim::Win { 280 } else { 800 }
    }
}
