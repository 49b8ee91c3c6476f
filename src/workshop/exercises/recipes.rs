//! What makes a position a good board for each lesson.

use std::ops::RangeInclusive;

use crate::rules::{Move, Point};
use crate::study::puzzle::{Goal, Grade, Puzzle};
use crate::study::tactics::features::safe_moves;
use crate::study::tactics::fortress::spare_step;
use crate::study::tactics::{Idea, RuleOfThumb};

pub(super) struct Recipe {
    pub(super) lesson: &'static str,
    /// One for each board.
    pub(super) goals: &'static str,
    /// Goats that have been dropped: 20 is the sliding phase.
    pub(super) dropped: RangeInclusive<u8>,
    /// Whether a puzzle with these right moves shows the lesson's idea.
    pub(super) fits: fn(Puzzle, &[Move]) -> bool,
}

/// A recipe for rules of thumb, in which the count decides and not safety alone.
const fn counting(
    lesson: &'static str,
    goals: &'static str,
    dropped: RangeInclusive<u8>,
) -> Recipe {
    Recipe { lesson, goals, dropped, fits: is_a_real_choice }
}

/// Those with no lesson give only puzzles for practice.
pub(super) const RECIPES: &[Recipe] = &[
    Recipe {
        lesson: "safe-drop",
        goals: "hold-take1in1 hold-take1in1 hold-take1in1",
        dropped: 4..=13,
        fits: |it, right| is_quiet(it) && 2 * right.len() <= it.position.moves().len(),
    },
    Recipe {
        lesson: "back-up",
        goals: "hold-take1in1 hold-take1in1 hold-take1in1 hold-take1in1",
        dropped: 3..=10,
        fits: |it, _| !is_quiet(it),
    },
    Recipe {
        lesson: "threat",
        goals: "hold-take1in1 hold-take1in1 hold-take1in1 hold-take1in1",
        dropped: 20..=20,
        fits: |it, right| !is_quiet(it) && right.len() == 1,
    },
    Recipe {
        lesson: "see-fork",
        goals: "hold-take1in2 hold-take1in2 hold-take1in2 hold-take1in2",
        dropped: 3..=11,
        fits: |it, right| is_quiet(it) && right.len() <= 3 && has_theme(it, Idea::Fork),
    },
    Recipe {
        lesson: "opening",
        goals: "anchor anchor anchor anchor",
        dropped: 1..=6,
        fits: |it, right| is_quiet(it) && RuleOfThumb::Anchor.count(it.position, right[0]) > 0,
    },
    counting("strong", "guard guard guard", 8..=16),
    Recipe {
        lesson: "fork",
        goals: "take1in2 take1in2 take1in2 take1in2",
        dropped: 3..=11,
        fits: |it, right| is_quiet(it) && right.len() == 1 && has_theme(it, Idea::Fork),
    },
    Recipe {
        lesson: "wall",
        goals: "take1in2 take1in2 take1in2",
        dropped: 8..=20,
        fits: |it, _| {
            let inner = it.position.goats().filter(|&goat| !is_on_edge(goat)).count() as u8;
            let victim = it.answer().ok().and_then(|line| line.last()?.captured());
            is_quiet(it)
                && 3 * inner <= it.position.goats().len()
                && victim.is_some_and(is_on_edge)
                && !has_theme(it, Idea::NoSafeMove)
        },
    },
    Recipe {
        lesson: "herd",
        goals: "herd herd herd herd",
        dropped: 5..=12,
        fits: |it, right| {
            let touching = |goat: Point| (goat.neighbours() & it.position.goats()).len();
            is_a_real_choice(it, right) && touching(right[0].to()) >= 2
        },
    },
    counting("spare", "seal seal seal seal", 10..=19),
    counting("cramp", "cramp cramp cramp cramp", 20..=20),
    Recipe {
        lesson: "trap",
        goals: "trap1 trap2 trap2 trap3",
        dropped: 15..=20,
        fits: |it, _| has_theme(it, Idea::Trap),
    },
    Recipe {
        lesson: "sacrifice",
        goals: "hold-take2in2 hold-take2in2 hold-take2in2 hold-take2in3",
        dropped: 8..=20,
        fits: |it, right| {
            let safe = Vec::from_iter(safe_moves(it.position));
            let is_by_choice = !safe.is_empty() || it.goal.grade() == Grade::Easy;
            is_by_choice && right.len() <= 2 && right.iter().all(|mv| !safe.contains(mv))
        },
    },
    Recipe {
        lesson: "free",
        goals: "hold-trap1 hold-trap2 hold-trap2 hold-trap3",
        dropped: 15..=20,
        fits: |it, _| is_quiet(it),
    },
    Recipe {
        lesson: "door",
        goals: "breach breach breach breach",
        dropped: 11..=19,
        fits: |it, right| {
            is_quiet(it)
                && right.len() <= 2
                && RuleOfThumb::Breach.count(it.position, right[0]) == 0
        },
    },
    Recipe {
        lesson: "squeeze",
        goals: "take1in2 take1in2 take1in2 take1in3",
        dropped: 16..=20,
        fits: |it, right| is_quiet(it) && right.len() == 1 && has_theme(it, Idea::NoSafeMove),
    },
    Recipe {
        lesson: "lead",
        goals: "take2in3 take2in3 take2in3",
        dropped: 10..=20,
        fits: |it, right| it.position.taken() == 3 && right.len() == 1,
    },
    counting("gaps", "gap gap gap", 9..=17),
    counting("centre", "inside inside cut", 10..=17),
    Recipe {
        lesson: "fortress",
        goals: "hide hide hide",
        dropped: 19..=20,
        fits: |it, right| {
            let holds = |&made: &Move| spare_step(it.position.play(made)).is_some();
            is_a_real_choice(it, right) && right.iter().all(holds)
        },
    },
    counting("gambit", "gambit gambit gambit", 20..=20),
    counting("watch", "watch watch watch", 13..=20),
    counting("pin", "pin pin pin", 20..=20),
    counting("", "reserve huddle", 17..=20),
    counting("", "contact roam", 20..=20),
    counting("", "harass", 20..=20),
    counting("", "escape", 12..=20),
    counting("", "attack corner", 8..=19),
    Recipe { lesson: "", goals: "take1in1", dropped: 6..=20, fits: |_, right| right.len() == 1 },
];

fn is_quiet(puzzle: Puzzle) -> bool {
    puzzle.position.threatened_goats().is_empty()
}

fn is_a_real_choice(puzzle: Puzzle, right: &[Move]) -> bool {
    let Goal::Follow(rule) = puzzle.goal else { return false };
    right.len() <= 2 && rule.choices(puzzle.position).len() >= right.len() + 2
}

fn has_theme(puzzle: Puzzle, idea: Idea) -> bool {
    puzzle.theme() == Ok(Some(idea))
}

fn is_on_edge(point: Point) -> bool {
    point.column().is_multiple_of(4) || point.row().is_multiple_of(4)
}
