//! Draws the boards of the lessons, and easy puzzles on each theme, by a recipe for each.

use std::ops::RangeInclusive;

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::games::shuffled_game;
use crate::notation::Keyword;
use crate::rules::{Move, Point, Position};
use crate::solution::{Probe, ReadError, Solution};
use crate::study::course::Lesson;
use crate::study::puzzle::audit::{self, AuditFailure};
use crate::study::puzzle::{Exercise, Goal, Grade, Objective, Puzzle};
use crate::study::tactics::Idea;
use crate::study::tactics::RuleOfThumb;
use crate::study::tactics::features::safe_moves;

/// A recipe that so many games cannot fill is left short, which the course's tests report.
const GAMES: usize = 6000;
/// Puzzles for practice, from each lesson's recipe.
const PRACTICE: usize = 10;

struct Recipe {
    lesson: &'static str,
    /// One for each board.
    goals: &'static str,
    /// Goats that have been dropped: 20 is the sliding phase.
    dropped: RangeInclusive<u8>,
    /// Whether a puzzle with these right moves shows the lesson's idea.
    fits: fn(Puzzle, &[Move]) -> bool,
}

const RECIPES: [Recipe; 17] = [
    Recipe {
        lesson: "safe-drop",
        goals: "hold-take1in1 hold-take1in1 hold-take1in1 hold-take1in1",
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
    Recipe {
        lesson: "strong",
        goals: "contact contact contact contact",
        dropped: 6..=14,
        fits: |it, right| is_quiet(it) && right.len() == 1 && right[0].to().neighbours().len() == 8,
    },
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
            right.len() <= 2 && is_a_real_choice(it, right) && touching(right[0].to()) >= 2
        },
    },
    Recipe {
        lesson: "spare",
        goals: "seal seal seal seal",
        dropped: 10..=19,
        fits: |it, right| right.len() == 1 && is_a_real_choice(it, right),
    },
    Recipe {
        lesson: "cramp",
        goals: "cramp cramp cramp cramp",
        dropped: 20..=20,
        fits: |it, right| right.len() == 1 && is_a_real_choice(it, right),
    },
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
            is_by_choice && right.len() <= 2 && right.iter().all(|legal| !safe.contains(legal))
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
];

/// The lines of `drawn.txt`. A lesson goes from the shortest goal and the emptiest board.
pub(crate) fn draw_lessons(solution: &Solution, seed: u64) -> Result<Vec<String>, ReadError> {
    let (mut finder, mut lines) = (Finder::new(solution, seed), Vec::new());
    finder.seen.extend(Lesson::all().map(|lesson| lesson.boards()[0].position.canonical()));
    for recipe in &RECIPES {
        let mut boards = finder.find(recipe, recipe.goals.split(' '))?;
        boards.sort_by_key(|it| (it.goal.lookahead(), it.position.goats().len()));
        lines.extend(
            boards.into_iter().map(|it| format!("{} {}", Exercise::from(it), recipe.lesson)),
        );
    }
    Ok(lines)
}

/// The lines of `themed.txt`. None is a board of the course.
pub(crate) fn draw_themes(solution: &Solution, seed: u64) -> Result<Vec<String>, ReadError> {
    let (mut finder, mut lines) = (Finder::new(solution, !seed), Vec::new());
    finder.seen.extend(Lesson::all().flat_map(Lesson::boards).map(|it| it.position.canonical()));
    for recipe in &RECIPES {
        for puzzle in finder.find(recipe, recipe.goals.split(' ').cycle().take(PRACTICE))? {
            let theme = puzzle.theme().ok().flatten();
            lines.extend(theme.map(|idea| format!("{} {}", Exercise::from(puzzle), idea.word())));
        }
    }
    Rng::with_seed(seed).shuffle(&mut lines);
    Ok(lines)
}

struct Finder<'a> {
    probe: Probe<'a>,
    games: Vec<Vec<Position>>,
    seen: FxHashSet<Position>,
}

impl<'a> Finder<'a> {
    fn new(solution: &'a Solution, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let games = (0..GAMES).map(|_| shuffled_game(&mut random)).collect();
        Self { probe: solution.probe(), games, seen: FxHashSet::default() }
    }

    /// Each from a game that has given no other, since the positions of a game resemble each other.
    fn find<'goal>(
        &mut self,
        recipe: &Recipe,
        goals: impl Iterator<Item = &'goal str>,
    ) -> Result<Vec<Puzzle>, ReadError> {
        let (mut found, mut wanted) = (Vec::new(), Vec::from_iter(goals.flat_map(str::parse)));
        for game in (0..GAMES).cycle().take(2 * GAMES) {
            let Some(&goal) = wanted.first() else { break };
            for &position in &self.games[game] {
                let Some(puzzle) = candidate(recipe, position, goal) else { continue };
                match audit::telling(puzzle, &mut self.probe) {
                    Ok(()) if self.seen.insert(position.canonical()) => {
                        found.push(puzzle);
                        wanted.remove(0);
                        self.games[game].clear();
                        break;
                    }
                    Err(AuditFailure::Unreadable(error)) => return Err(error),
                    _ => {}
                }
            }
        }
        Ok(found)
    }
}

fn candidate(recipe: &Recipe, position: Position, goal: Goal) -> Option<Puzzle> {
    let dropped = position.goats().len() + position.taken();
    if !recipe.dropped.contains(&dropped) || position.moves().len() < 3 {
        return None;
    }
    // A goal that could be met sooner would be passed off as a longer one.
    let sooner = match goal {
        Goal::Force(aim) => shorter(aim).map(Goal::Force),
        _ => None,
    };
    if sooner.is_some_and(|goal| Puzzle::new(position, goal).is_ok()) {
        return None;
    }
    let puzzle = Puzzle::new(position, goal).ok()?;
    let right = puzzle.right_moves().ok()?;
    if let Goal::Hold(aim) = goal
        && let Some(aim) = shorter(aim)
        && (Puzzle { position, goal: Goal::Hold(aim) }).right_moves().ok()? == right
    {
        return None;
    }
    (right.len() < position.moves().len() && (recipe.fits)(puzzle, &right)).then_some(puzzle)
}

fn shorter(aim: Objective) -> Option<Objective> {
    let moves = aim.moves() - 1;
    (moves > 0).then_some(match aim {
        Objective::Trap { .. } => Objective::Trap { moves },
        Objective::Capture { goats, .. } => Objective::Capture { goats, moves },
    })
}

fn is_quiet(puzzle: Puzzle) -> bool {
    puzzle.position.threatened_goats().is_empty()
}

/// Whether the maxim decides, and not safety alone.
fn is_a_real_choice(puzzle: Puzzle, right: &[Move]) -> bool {
    safe_moves(puzzle.position).count() >= right.len() + 2
}

fn has_theme(puzzle: Puzzle, idea: Idea) -> bool {
    puzzle.theme() == Ok(Some(idea))
}

pub(super) fn is_on_edge(point: Point) -> bool {
    point.column().is_multiple_of(4) || point.row().is_multiple_of(4)
}
