//! Finds a topic's section in one step, since the search asks at every position.

use super::Aim;
use super::file::Section;
use super::layer::{Layer, MOST_TAKEN, SectionKey, SectionKind};
use crate::rules::GOATS;

const FACTS: [SectionKind; 3] =
    [SectionKind::Reach(Aim::Win), SectionKind::Reach(Aim::Survive), SectionKind::Distance];
const ROUNDS: usize = GOATS as usize + 1;
const CAPTURES: usize = MOST_TAKEN as usize + 1;

/// For each topic that is stored, its place in the header.
pub(super) struct Contents([Option<u8>; FACTS.len() * CAPTURES * ROUNDS]);

impl Contents {
    pub(super) fn new(sections: &[Section]) -> Self {
        let mut places = [None; _];
        for (place, section) in (0..).zip(sections) {
            places[number(section.topic)] = Some(place);
        }
        Self(places)
    }

    #[inline(always)]
    pub(super) fn section(&self, topic: SectionKey) -> Option<usize> {
        self.0[number(topic)].map(usize::from)
    }

    /// Whether every search ends in a stored layer.
    pub(super) fn has_all_of_sliding(&self) -> bool {
        let mut layers = (0..=MOST_TAKEN).map(|taken| Layer { taken, in_hand: 0 });
        layers.all(|layer| {
            FACTS.iter().all(|&fact| self.section(SectionKey { layer, fact }).is_some())
        })
    }
}

#[inline(always)]
fn number(SectionKey { layer, fact }: SectionKey) -> usize {
    let fact = match fact {
        SectionKind::Reach(aim) => aim as usize,
        SectionKind::Distance => Aim::BOTH.len(),
    };
    (fact * CAPTURES + usize::from(layer.taken)) * ROUNDS + usize::from(layer.in_hand)
}
