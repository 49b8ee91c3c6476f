//! The word-parallel moves against one goat set at a time, on planes of noise.

use fastrand::Rng;

use super::packed::{PackedPlane, PlaneView};
use super::transitions::{TRANSITIONS, Transition};
use super::{drops, tiger_moves};
use crate::solution::index::classes::{ALL_SLOTS, CLASS_COUNT};
use crate::solution::index::plane::Plane;
use crate::solution::index::subsets::members;

pub(super) fn noise(random: &mut Rng, layers: usize) -> Plane {
    let mut plane = Plane::empty();
    plane.words_mut().fill_with(|| (0..layers).fold(0, |word, _| word | random.u64(..)));
    plane
}

fn random_sets(random: &mut Rng, fewest: u32) -> impl Iterator<Item = u32> {
    let mut slots: Vec<_> = members(ALL_SLOTS).collect();
    (0..500).map(move |number| {
        random.shuffle(&mut slots);
        slots.iter().take((fewest + number % 5) as usize).map(|slot| 1 << slot).sum()
    })
}

#[test]
fn a_goat_set_is_marked_where_some_tiger_move_is() {
    let mut random = Rng::with_seed(1);
    let (marks, empty) = (noise(&mut random, 1), Plane::empty());
    let (mut parent, mut scratch) = (noise(&mut random, 1), noise(&mut random, 1));
    for class in (0..CLASS_COUNT).step_by(97) {
        for (chosen, Transition { child_slots, landing, prey, .. }) in
            TRANSITIONS[class].iter().enumerate()
        {
            let fewest = random.u32(0..=16);
            let child = |number| if number == chosen { &marks } else { &empty }.into();
            tiger_moves::any(class, child, &mut parent, &mut scratch, &(fewest..=fewest + 4));
            for set in random_sets(&mut random, fewest) {
                let after = members(set & !prey).map(|slot| 1 << child_slots[slot]).sum();
                assert_eq!(parent.get(set), set & (landing | prey) == *prey && marks.get(after));
            }
        }
    }
}

#[test]
fn packing_keeps_the_running_games_and_marks_those_that_the_tigers_have_won() {
    let mut random = Rng::with_seed(3);
    for (layers, sizes) in [(1, 0..=21), (1, 8..=12), (7, 3..=7)] {
        let plane = noise(&mut random, layers);
        let packed = PackedPlane::new(&plane, &sizes, &mut noise(&mut random, 1));
        for set in (0..=ALL_SLOTS).filter(|set| set.count_ones() <= *sizes.end()) {
            let is_marked = PlaneView::from(&packed).word((set / 64) as u16) >> (set % 64) & 1 == 1;
            assert_eq!(is_marked, plane.get(set) || set.count_ones() < *sizes.start());
        }
    }
}

#[test]
fn a_goat_set_is_marked_where_every_drop_is() {
    let mut random = Rng::with_seed(2);
    let (children, mut parents) = (noise(&mut random, 4), noise(&mut random, 1));
    for fewest in 0..=15 {
        drops::all(&children, &mut parents, &(fewest..=fewest + 4));
        for set in random_sets(&mut random, fewest) {
            let expected = members(set ^ ALL_SLOTS).all(|slot| children.get(set | 1 << slot));
            assert_eq!(parents.get(set), expected);
        }
    }
}
