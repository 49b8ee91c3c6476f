//! Finds a topic's section in one step, since the search asks at every position.

use super::Aim;
use super::file::Section;
use super::layer::{Fact, Layer, MOST_TAKEN, Topic};
use crate::rules::GOATS;

const FACTS: [Fact; 3] = [Fact::Reach(Aim::Win), Fact::Reach(Aim::Survive), Fact::Distance];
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
    pub(super) fn section(&self, topic: Topic) -> Option<usize> {
        self.0[number(topic)].map(usize::from)
    }

    /// Whether every search ends in a stored layer.
    pub(super) fn has_all_of_sliding(&self) -> bool {
        let mut layers = (0..=MOST_TAKEN).map(|taken| Layer { taken, in_hand: 0 });
        layers.all(|layer| FACTS.iter().all(|&fact| self.section(Topic { layer, fact }).is_some()))
    }
}

#[inline(always)]
fn number(Topic { layer, fact }: Topic) -> usize {
    let fact = match fact {
        Fact::Reach(aim) => aim as usize,
        Fact::Distance => Aim::BOTH.len(),
    };
    (fact * CAPTURES + usize::from(layer.taken)) * ROUNDS + usize::from(layer.in_hand)
}
