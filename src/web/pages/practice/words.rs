//! An exercise's task and outcome as sentences.

use crate::game::Game;
use crate::notation::Keyword;
use crate::rules::{Move, Position};
use crate::study::coach::Effect;
use crate::study::course::{Chapter, Lesson};
use crate::study::puzzle::{Drill, Exercise, Goal, Objective, Shortcoming, Task, Unsound};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{coaching, narration, written_move};

/// With no `part` it is the title. The others are `-text`, `-diagram` and `-tip`.
pub(super) fn lesson(lesson: Lesson, part: &str) -> Sentence {
    Sentence::new(format!("lesson-{}{part}", lesson.name))
}

pub(super) fn chapter(chapter: &Chapter) -> Sentence {
    Sentence::new(format!("lesson-chapter-{}", chapter.name))
}

pub(super) fn unsound(fault: Unsound) -> Sentence {
    match fault {
        Unsound::WrongSide => say!("goal-wrong-side"),
        Unsound::GameOver => say!("illegal-game-over"),
        Unsound::Impossible => say!("goal-impossible"),
        Unsound::TooDeep => say!("goal-too-deep"),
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
        Task::Puzzle(Goal::Follow(maxim)) => say!("maxim-task", maxim = maxim.word()),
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

/// What a right move does.
pub(super) fn merit(task: Task, before: Position, played: Move) -> Option<Sentence> {
    match task {
        Task::Puzzle(Goal::Follow(maxim)) => {
            Some(say!("maxim-count", maxim = maxim.word(), count = maxim.count(before, played)))
        }
        Task::Puzzle(Goal::Reach(_)) => None,
        Task::Puzzle(Goal::Hold(Objective::Capture { goats: goats @ 2.., .. }))
            if !before.play(played).threatened_goats().is_empty() =>
        {
            Some(say!("puzzle-limits-loss", goats = goats))
        }
        _ => Some(coaching::effect(Effect::of(before, played))),
    }
}

/// The player's last move is at `ply`.
pub(super) fn achievement(task: Task, game: &Game, ply: usize) -> Vec<Sentence> {
    let end = game.position();
    let ending = end.ending().map(|_| narration::state(end));
    let merit = merit(task, game.position_at(ply), game.moves()[ply]);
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
        Task::Puzzle(Goal::Hold(_)) => [merit, Some(say!("puzzle-held")), None],
        Task::Puzzle(Goal::Follow(_)) => [merit, Some(say!("maxim-best")), None],
        Task::Puzzle(Goal::Force(_) | Goal::Reach(_)) => return narration::news(game, ply),
    };
    sentences.into_iter().flatten().collect()
}

pub(super) fn shortcoming(shortcoming: Shortcoming, exercise: Exercise) -> Vec<Sentence> {
    vec![match shortcoming {
        Shortcoming::Punished(reason) => coaching::reason(reason),
        Shortcoming::Allowed(aim) => say!("puzzle-allowed", side = aim.side()),
        Shortcoming::MissedCapture => say!("puzzle-missed-capture"),
        Shortcoming::Parried(reply) => {
            say!("puzzle-parried", side = exercise.position.turn(), reply = written_move(reply))
        }
        Shortcoming::Harmless { goat: None, reply } => {
            say!("puzzle-no-attack", reply = written_move(reply))
        }
        Shortcoming::Harmless { goat: Some(goat), reply } => {
            say!("puzzle-one-attack", goat = goat, reply = written_move(reply))
        }
        Shortcoming::Outdone { maxim, count, best } => {
            let counted = say!("maxim-count", maxim = maxim.word(), count = count);
            return vec![counted, say!("maxim-outdone", maxim = maxim.word(), best = best)];
        }
        Shortcoming::Astray(point) => say!("puzzle-astray", point = point),
        Shortcoming::Slipped(reason) => {
            let gone = match exercise.task {
                Task::Drill(Drill::Win { .. }) => say!("drill-win-gone"),
                _ => say!("drill-draw-gone"),
            };
            return reason.map(coaching::reason).into_iter().chain([gone]).collect();
        }
        Shortcoming::OutOfMoves => say!("drill-out-of-moves"),
    }]
}
