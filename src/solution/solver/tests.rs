//! The word-parallel moves against one goat set at a time, on planes of noise.

use fastrand::Rng;

use super::prefetch::Prefetch;
use super::transitions::TRANSITIONS;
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
fn a_tiger_move_carries_each_goat_set_to_its_child() {
    let mut random = Rng::with_seed(1);
    let child = noise(&mut random, 1);
    for transition in (0..CLASS_COUNT).step_by(41).flat_map(|class| &TRANSITIONS[class]) {
        let (fewest, mut parent) = (random.u32(0..=16), Plane::empty());
        let goats = fewest..=fewest + 4;
        tiger_moves::add(
            transition,
            &child,
            &mut parent,
            &goats,
            &mut Prefetch::new(transition, &child, &goats),
        );
        for set in random_sets(&mut random, fewest) {
            let is_legal = set & (transition.landing | transition.prey) == transition.prey;
            let after =
                members(set & !transition.prey).map(|slot| 1 << transition.child_slots[slot]).sum();
            assert_eq!(parent.get(set), is_legal && child.get(after));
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
