//! A tiger's move, seen as a map between the goat sets of two classes.

use std::sync::LazyLock;

use crate::rules::{Point, PointSet};
use crate::solution::index::classes::{CLASS_COUNT, CLASSES, Class, SLOTS};
use crate::solution::index::subsets::members;

/// One step or jump, for every goat set that allows it.
pub(super) struct Transition {
    /// The class that the move leads to.
    pub(super) child: usize,
    /// Each slot's number in the child. The landing's is that of the point which the tiger left.
    pub(super) child_slots: [u8; SLOTS],
    /// As one bit, the slot that must be vacant.
    pub(super) landing: u32,
    /// As one bit, the slot of the goat taken; no bit for a step.
    pub(super) prey: u32,
}

/// By the class that they start from.
pub(super) static TRANSITIONS: LazyLock<Vec<Vec<Transition>>> =
    LazyLock::new(|| (0..CLASS_COUNT).map(|class| transitions_from(CLASSES.get(class))).collect());

fn transitions_from(class: &Class) -> Vec<Transition> {
    let mut transitions = Vec::new();
    for from in class.tigers {
        for to in from.neighbours() - class.tigers {
            transitions.push(Transition::new(class, from, to, PointSet::EMPTY));
        }
        for to in from.landings() - class.tigers {
            let over = from.halfway_to(to);
            if !class.tigers.contains(over) {
                transitions.push(Transition::new(class, from, to, PointSet::of(over)));
            }
        }
    }
    transitions
}

impl Transition {
    fn new(class: &Class, from: Point, to: Point, prey: PointSet) -> Self {
        let orientation = CLASSES.orientation(class.tigers ^ PointSet::of(from) ^ PointSet::of(to));
        let child_slot =
            |point| CLASSES.slot(orientation, if point == to { from } else { point }) as u8;
        Self {
            child: orientation.class(),
            child_slots: class.points.map(child_slot),
            landing: class.slots(PointSet::of(to)),
            prey: class.slots(prey),
        }
    }

    /// The child's slots that the move leaves vacant.
    pub(super) fn vacated(&self) -> u32 {
        members(self.landing | self.prey).map(|slot| 1 << self.child_slots[slot]).sum()
    }

    /// The slot here of each of the child's.
    pub(super) fn parent_slots(&self) -> [u8; SLOTS] {
        let mut slots = [0; SLOTS];
        for (slot, &child_slot) in (0..).zip(&self.child_slots) {
            slots[usize::from(child_slot)] = slot;
        }
        slots
    }
}
