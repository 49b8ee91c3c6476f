//! An exercise's task and outcome as sentences.

use crate::game::Game;
use crate::rules::{Move, Position, Round};
use crate::study::course::{Chapter, Lesson};
use crate::study::puzzle::{
    Drill, Exercise, Goal, InvalidExercise, Objective, Puzzle, Refutation, Task,
};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{coaching, narration, written_move};

/// With no `part` it is the title. The others are `-text`, `-diagram` and `-tip`.
pub(super) fn lesson(lesson: Lesson, part: &str) -> Sentence {
    Sentence::new(format!("lesson-{}{part}", lesson.name))
}

pub(super) fn chapter(chapter: &Chapter) -> Sentence {
    Sentence::new(format!("lesson-chapter-{}", chapter.name))
}

pub(super) fn invalid_exercise(fault: InvalidExercise) -> Sentence {
    match fault {
        InvalidExercise::WrongSide => say!("goal-wrong-side"),
        InvalidExercise::GameOver => say!("illegal-game-over"),
        InvalidExercise::Impossible => say!("goal-impossible"),
        InvalidExercise::TooDeep => say!("goal-too-deep"),
    }
}

pub(super) fn task(task: Task) -> Sentence {
    match task {
        Task::Puzzle(Goal::Force(Objective::Trap { moves })) => say!("puzzle-trap", moves = moves),
        Task::Puzzle(Goal::Force(Objective::Capture { goats, moves })) => {
            say!("puzzle-take", goats = goats, moves = moves)
        }
        Task::Puzzle(Goal::Hold(Objective::Trap { moves })) => say!("puzzle-escape", moves = moves),
        Task::Puzzle(Goal::Hold(Objective::Capture { goats, moves })) => {
            say!("puzzle-protect", goats = goats, moves = moves)
        }
        Task::Puzzle(Goal::Follow(rule)) => coaching::advice(rule, "-task"),
        Task::Puzzle(Goal::Reach(point)) => say!("puzzle-reach", point = point),
        Task::Drill(Drill::Win { par }) => say!("drill-win", par = par),
        Task::Drill(Drill::Draw { moves }) => say!("drill-draw", moves = moves),
    }
}

/// What the heading leaves out.
pub(super) fn terms(task: Task, moves_made: usize) -> Option<Sentence> {
    match task {
        Task::Drill(drill) => {
            Some(say!("drill-move", number = moves_made + 1, limit = drill.limit()))
        }
        Task::Puzzle(_) => None,
    }
}

/// What a right move does, and with `Force` where the whole answer leads.
pub(super) fn merit(goal: Goal, position: Position, round: Round, made: Move) -> Vec<Sentence> {
    let (attacked, left) = (position.threatened_goats(), position.play(made).threatened_goats());
    match goal {
        Goal::Follow(rule) => {
            vec![coaching::advice(rule, "-purpose").with("count", rule.count(position, made))]
        }
        Goal::Force(aim) => {
            let proof = Puzzle { position, goal }.proof(aim, made);
            proof.map_or(Vec::new(), |proof| coaching::forces(&proof, round))
        }
        Goal::Hold(Objective::Capture { goats: goats @ 2.., .. }) if !left.is_empty() => {
            vec![say!("puzzle-limits-loss", goats = goats)]
        }
        Goal::Hold(Objective::Capture { .. }) if !attacked.is_empty() && left.is_empty() => {
            vec![say!("puzzle-saved")]
        }
        Goal::Hold(aim) => vec![say!("puzzle-held", side = aim.side(), moves = aim.moves())],
        Goal::Reach(_) => Vec::new(),
    }
}

/// Where a drill's answer leads, if it goes to the end of the game.
pub(super) fn plan(start: Position, line: &[Move]) -> Option<Sentence> {
    let end = line.iter().fold(start, |at, &next| at.play(next));
    let (goats, moves) = (end.taken() - start.taken(), line.len().div_ceil(2));
    Some(say!("drill-plan", side = end.winner()?, goats = goats, moves = moves))
}

/// The player's last move is at `ply`.
pub(super) fn achievement(task: Task, game: &Game, ply: usize) -> Vec<Sentence> {
    let end = game.position();
    let ending = end.ending().map(|_| narration::state(end));
    let merit = |goal| merit(goal, game.position_at(ply), game.round_at(ply), game.moves()[ply]);
    let sentences = match task {
        Task::Drill(Drill::Win { par }) => {
            let moves = ply / 2 + 1;
            let par = if moves <= par.into() {
                say!("drill-par")
            } else {
                say!("drill-over-par", par = par)
            };
            [ending, Some(say!("drill-won", moves = moves)), Some(par)]
        }
        _ if ending.is_some() => [ending, None, None],
        Task::Drill(Drill::Draw { moves }) => [Some(say!("drill-held", moves = moves)), None, None],
        Task::Puzzle(goal @ Goal::Hold(_)) => return merit(goal),
        Task::Puzzle(goal @ Goal::Follow(_)) => {
            return [merit(goal), vec![say!("puzzle-unbeaten")]].concat();
        }
        Task::Puzzle(Goal::Force(_) | Goal::Reach(_)) => return narration::news(game, ply),
    };
    sentences.into_iter().flatten().collect()
}

/// Why the move made in `round` is wrong.
pub(super) fn refutation(
    refutation: &Refutation,
    exercise: Exercise,
    round: Round,
) -> Vec<Sentence> {
    vec![match *refutation {
        Refutation::Allows(ref proof) => return coaching::forces(proof, round),
        Refutation::Slower(moves) => say!("puzzle-slower", moves = moves),
        Refutation::MissedCapture => say!("puzzle-missed-capture"),
        Refutation::Parried(reply) => {
            say!("puzzle-parried", side = exercise.position.turn(), reply = written_move(reply))
        }
        Refutation::Saved(reply) => say!("puzzle-one-attack", reply = written_move(reply)),
        Refutation::Outdone { rule, count } => {
            let counted = coaching::advice(rule, "-purpose").with("count", count);
            return vec![counted, say!("puzzle-outdone"), coaching::advice(rule, "-nudge")];
        }
        Refutation::Astray(point) => say!("puzzle-astray", point = point),
        Refutation::Slipped { ref proof, .. } => {
            let gone = match exercise.task {
                Task::Drill(Drill::Win { .. }) => say!("drill-win-gone"),
                _ => say!("drill-draw-gone"),
            };
            let why = proof.iter().flat_map(|it| coaching::forces(it, round));
            return [gone].into_iter().chain(why).collect();
        }
        Refutation::OutOfMoves => say!("drill-out-of-moves"),
    }]
}
