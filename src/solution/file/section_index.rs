//! Finds a section in one step, since the search asks at every position.

use super::header::Section;
use crate::rules::GOATS;
use crate::solution::index::layer::TigerAim;
use crate::solution::index::layer::{Layer, MOST_TAKEN, SectionKey, SectionKind};

const KINDS: [SectionKind; 3] = [
    SectionKind::Reach(TigerAim::Win),
    SectionKind::Reach(TigerAim::Survive),
    SectionKind::Distance,
];
const ROUNDS: usize = GOATS as usize + 1;
const CAPTURES: usize = MOST_TAKEN as usize + 1;

/// For each key that is stored, its place in the header.
pub(super) struct SectionIndex([Option<u8>; KINDS.len() * CAPTURES * ROUNDS]);

impl SectionIndex {
    pub(super) fn new(sections: &[Section]) -> Self {
        let mut places = [None; _];
        for (place, section) in (0..).zip(sections) {
            places[number(section.key)] = Some(place);
        }
        Self(places)
    }

    #[inline(always)]
    pub(super) fn find(&self, key: SectionKey) -> Option<usize> {
        self.0[number(key)].map(usize::from)
    }

    pub(super) fn has_all_of_sliding(&self) -> bool {
        let mut layers = (0..=MOST_TAKEN).map(|taken| Layer { taken, in_hand: 0 });
        layers
            .all(|layer| KINDS.iter().all(|&kind| self.find(SectionKey { layer, kind }).is_some()))
    }
}

#[inline(always)]
fn number(SectionKey { layer, kind }: SectionKey) -> usize {
    let kind = match kind {
        SectionKind::Reach(aim) => aim as usize,
        SectionKind::Distance => TigerAim::BOTH.len(),
    };
    (kind * CAPTURES + usize::from(layer.taken)) * ROUNDS + usize::from(layer.in_hand)
}
