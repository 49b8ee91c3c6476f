//! Draws the boards of the lessons, and easy puzzles on each theme. Those that the lists already
//! hold are kept while they fit their recipe, so that bookmarks lead where they did.

use fastrand::Rng;
use rustc_hash::FxHashSet;

use super::games::shuffled_game;
use super::recipes::{RECIPES, Recipe};
use crate::engine::Engine;
use crate::notation::Keyword;
use crate::rules::Position;
use crate::solution::{Probe, ReadError, Solution};
use crate::study::course::Lesson;
use crate::study::puzzle::audit::{self, AuditFailure};
use crate::study::puzzle::{self, Exercise, Goal, Objective, Puzzle};

/// A board that so many games do not give is left out, which the course's tests report.
const GAMES: usize = 3000;
/// Puzzles for practice, from each recipe.
const PRACTICE: usize = 10;

/// The lines of `drawn.txt`. A lesson goes from the shortest goal and the emptiest board.
pub(crate) fn draw_lessons(
    solution: &Solution,
    engine: &Engine,
    seed: u64,
) -> Result<Vec<String>, ReadError> {
    let (mut finder, mut lines) = (Finder::new(solution, engine, seed), Vec::new());
    finder.avoid(Lesson::all().flat_map(|lesson| lesson.boards().into_iter().take(1)));
    finder.avoid(puzzle::daily().chain(puzzle::themed()));
    for recipe in RECIPES {
        let Some(lesson) = Lesson::named(recipe.lesson) else { continue };
        let listed = Vec::from_iter(lesson.boards().into_iter().skip(1));
        let mut boards = finder.find(recipe, recipe.goals.split(' '), &listed)?;
        boards.sort_by_key(|it| (it.goal.lookahead(), it.position.goats().len()));
        lines
            .extend(boards.into_iter().map(|it| format!("{} {}", Exercise::from(it), lesson.name)));
    }
    Ok(lines)
}

/// The lines of `themed.txt`. None is a board of the course, or a puzzle of the day.
pub(crate) fn draw_themes(
    solution: &Solution,
    engine: &Engine,
    seed: u64,
) -> Result<Vec<String>, ReadError> {
    let (mut finder, mut lines) = (Finder::new(solution, engine, !seed), Vec::new());
    finder.avoid(Lesson::all().flat_map(Lesson::boards).chain(puzzle::daily()));
    finder.avoid(puzzle::drills().into_iter());
    let listed = Vec::from_iter(puzzle::themed());
    for recipe in RECIPES {
        let goals = recipe.goals.split(' ').cycle().take(PRACTICE);
        for puzzle in finder.find(recipe, goals, &listed)? {
            let theme = puzzle.theme().ok().flatten();
            lines.extend(theme.map(|idea| format!("{} {}", Exercise::from(puzzle), idea.word())));
        }
    }
    Rng::with_seed(seed).shuffle(&mut lines);
    Ok(lines)
}

struct Finder<'a> {
    probe: Probe<'a>,
    engine: &'a Engine,
    random: Rng,
    /// Those that have given no board yet, since the positions of a game resemble each other.
    games: Vec<Vec<Position>>,
    seen: FxHashSet<Position>,
}

impl<'a> Finder<'a> {
    fn new(solution: &'a Solution, engine: &'a Engine, seed: u64) -> Self {
        let (probe, random) = (solution.probe(), Rng::with_seed(seed));
        Self { probe, engine, random, games: Vec::new(), seen: FxHashSet::default() }
    }

    fn avoid(&mut self, exercises: impl Iterator<Item = Exercise>) {
        self.seen.extend(exercises.map(|it| it.position.canonical()));
    }

    /// A puzzle for each of `goals`, from `listed` if one there will do.
    fn find<'goal>(
        &mut self,
        recipe: &Recipe,
        goals: impl Iterator<Item = &'goal str>,
        listed: &[Exercise],
    ) -> Result<Vec<Puzzle>, ReadError> {
        let (mut found, mut unread) = (Vec::new(), 0);
        for goal in goals.flat_map(str::parse) {
            let kept = listed.iter().filter_map(|it| it.puzzle()).filter(|it| it.goal == goal);
            let mut puzzle =
                self.first(recipe, goal, Vec::from_iter(kept.map(|it| it.position)))?;
            for _ in 0..GAMES {
                if puzzle.is_some() {
                    break;
                }
                if unread == self.games.len() {
                    self.games.push(shuffled_game(&mut self.random));
                }
                puzzle = self.first(recipe, goal, self.games[unread].clone())?;
                self.games[unread].retain(|_| puzzle.is_none());
                unread += 1;
            }
            found.extend(puzzle);
        }
        Ok(found)
    }

    fn first(
        &mut self,
        recipe: &Recipe,
        goal: Goal,
        positions: Vec<Position>,
    ) -> Result<Option<Puzzle>, ReadError> {
        for puzzle in positions.into_iter().filter_map(|it| candidate(recipe, it, goal)) {
            if self.seen.contains(&puzzle.position.canonical()) {
                continue;
            }
            let told = audit::telling(puzzle, &mut self.probe);
            match told.and_then(|()| audit::unmarked(puzzle, self.engine)) {
                Ok(()) => {
                    self.seen.insert(puzzle.position.canonical());
                    return Ok(Some(puzzle));
                }
                Err(AuditFailure::Unreadable(error)) => return Err(error),
                Err(_) => {}
            }
        }
        Ok(None)
    }
}

fn candidate(recipe: &Recipe, position: Position, goal: Goal) -> Option<Puzzle> {
    let dropped = position.goats().len() + position.taken();
    let is_out_of_place = matches!(goal, Goal::Follow(rule) if !rule.applies(position));
    if is_out_of_place || !recipe.dropped.contains(&dropped) || position.moves().len() < 3 {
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
