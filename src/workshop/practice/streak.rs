//! Orders puzzles by the level that solves them.

use std::cmp::Reverse;

use rayon::prelude::*;

use crate::engine::{Engine, Skill};
use crate::game::{Game, Snapshot};
use crate::study::puzzle::{Attempt, AttemptState, Exercise, daily};

const TRIES: u64 = 8;
/// The tries that a skill must get right, which luck seldom gives it.
const RELIABLE: usize = 7;

/// Each puzzle with the lowest skill that solves it reliably, or 3. Within a level the shorter
/// come first, and then those that all skills solve most often.
pub(crate) fn rank_puzzles() -> Vec<(Exercise, Skill)> {
    let engine = Engine::default();
    let rank = |puzzle| {
        let count = |skill| (0..TRIES).filter(|&seed| solves(&engine, skill, puzzle, seed)).count();
        let skills = Skill::ALL.into_iter().filter(|&it| it < Skill::Expert);
        let solved = Vec::from_iter(skills.map(|skill| (skill, count(skill))));
        let level = solved.iter().find(|it| it.1 >= RELIABLE).map_or(Skill::Expert, |it| it.0);
        let length = Exercise::puzzle(puzzle).map(|it| it.goal.lookahead());
        ((level, length, Reverse(solved.iter().map(|it| it.1).sum::<usize>())), puzzle)
    };
    let mut ranked: Vec<_> = Vec::from_iter(daily()).into_par_iter().map(rank).collect();
    ranked.sort_by_key(|it| it.0);
    ranked.into_iter().map(|((level, ..), puzzle)| (puzzle, level)).collect()
}

fn solves(engine: &Engine, skill: Skill, puzzle: Exercise, seed: u64) -> bool {
    let mut game = Game::from(Snapshot::of(puzzle.position));
    while let Some(reply) = engine.reply(&game.situation(), skill, seed) {
        game.push(reply.chosen);
        match Attempt::judge(game, puzzle.task, engine) {
            Ok(Attempt { game: further, state: AttemptState::Going(_) }) => game = further,
            judged => return judged.is_ok_and(|it| it.state == AttemptState::Solved),
        }
    }
    false
}
