//! An attempt at an exercise, judged afresh from its moves.

use super::drill::Drill;
use super::exercise::Task;
use super::goal::{Goal, InvalidExercise};
use super::judge::{Puzzle, Ruling};
use super::refutation::Refutation;
use crate::engine::{Assessment, Engine, Skill};
use crate::game::Game;
use crate::rules::{Move, Outcome, Position, Value};
use crate::study::coach::{Exploration, Judgement, Variations};

pub struct Attempt {
    /// From the exercise's position, with the defence's latest answer played.
    pub game: Game,
    pub state: AttemptState,
}

#[derive(Debug, PartialEq, Eq)]
pub enum AttemptState {
    /// What is left to do.
    Going(Task),
    Solved,
    /// The move at `ply` is wrong. The game goes on with as much of the refutation as was
    /// asked for, and at least its first move.
    Wrong {
        ply: usize,
        refutation: Refutation,
    },
}

impl Attempt {
    /// `task` is for the position in which the game's history begins.
    pub fn judge(game: Game, task: Task, engine: &Engine) -> Result<Self, InvalidExercise> {
        match task {
            Task::Puzzle(goal) => Self::at_puzzle(game, goal),
            Task::Drill(drill) => Self::at_drill(game, drill, engine),
        }
    }

    /// A right move and, but for a draw, the rest of its line. Empty once the attempt is over.
    pub fn answer(&self, engine: &Engine) -> Result<Vec<Move>, InvalidExercise> {
        match self.state {
            AttemptState::Going(Task::Puzzle(goal)) => {
                Puzzle { position: self.game.position(), goal }.answer()
            }
            AttemptState::Going(Task::Drill(drill)) => {
                let exploration = Exploration::of(&self.game.situation(), engine);
                Ok(match drill {
                    Drill::Win { .. } if exploration.is_exact() => {
                        exploration.best_line(engine).moves
                    }
                    _ => exploration.candidates.iter().take(1).map(|it| it.made).collect(),
                })
            }
            _ => Ok(Vec::new()),
        }
    }

    /// How many moves the player has made.
    pub fn moves_made(&self) -> usize {
        self.game.moves().len().div_ceil(2)
    }

    fn at_puzzle(mut game: Game, goal: Goal) -> Result<Self, InvalidExercise> {
        let mut puzzle = Puzzle::new(game.position_at(0), goal)?;
        let mut ply = 0;
        while let Some(&played) = game.moves().get(ply) {
            match puzzle.judge(played)? {
                Ruling::Solved => {
                    return Ok(Self { game: game.rewound(ply + 1), state: AttemptState::Solved });
                }
                Ruling::Wrong => {
                    return Ok(Self::wrong(&game, ply, Refutation::of(puzzle, played)?));
                }
                Ruling::Continue { reply, next } if game.moves().len() == ply + 1 => {
                    game.push(reply);
                    puzzle = next;
                }
                // A saved link keeps its own defence, should ours ever change.
                Ruling::Continue { next, .. } => {
                    puzzle = Puzzle::new(game.position_at(ply + 2), next.goal)?
                }
            }
            ply += 2;
        }
        Ok(Self { game, state: AttemptState::Going(Task::Puzzle(puzzle.goal)) })
    }

    fn wrong(sent: &Game, ply: usize, refutation: Refutation) -> Self {
        let shown = sent.moves().len() - (ply + 1);
        let mut game = sent.rewound(ply + 1);
        refutation.line().iter().take(shown.max(1)).for_each(|&next| game.push(next));
        Self { game, state: AttemptState::Wrong { ply, refutation } }
    }

    /// Only the latest move is judged: each earlier one was, when it was made. It fails where the
    /// coach proves it a mistake, so without the solution a slip may show only at the end.
    fn at_drill(mut game: Game, drill: Drill, engine: &Engine) -> Result<Self, InvalidExercise> {
        let (start, moves) = (game.position_at(0), game.moves().len().div_ceil(2));
        let is_kept = |value| drill.is_kept_by(value, start.turn());
        if start.ending().is_some() {
            return Err(InvalidExercise::GameOver);
        }
        if engine.outcome(start).is_some_and(|it| !is_kept(it.value)) {
            return Err(InvalidExercise::Impossible);
        }
        let Some(ply) = moves.checked_sub(1).map(|earlier| 2 * earlier) else {
            return Ok(Self { game, state: AttemptState::Going(Task::Drill(drill)) });
        };
        let judgement = Judgement::in_game(&game, ply, engine).ok_or(InvalidExercise::GameOver)?;
        if matches!(judgement.played.after, Assessment::Proven(it) if !is_kept(it.value)) {
            let line = Variations::of(&judgement, engine)
                .into_iter()
                .flat_map(|it| it.played)
                .skip(1)
                .collect();
            // A proof of the mover's own aim would name the right move.
            let proof = judgement.critique.and_then(|it| it.reason.into_proof());
            let proof = proof.filter(|it| !it.is_movers());
            return Ok(Self::wrong(&game, ply, Refutation::Slipped { proof, line }));
        }
        let is_held = moves >= drill.limit().into() && matches!(drill, Drill::Draw { .. });
        if game.position().turn() != start.turn() && game.end().is_none() && !is_held {
            game.push(best_move(&game, engine)?);
        }
        let wrong = |refutation| AttemptState::Wrong { ply, refutation };
        let state = match game.position().winner().map(Value::Win) {
            Some(value) if is_kept(value) => AttemptState::Solved,
            Some(_) => wrong(Refutation::Slipped { proof: None, line: Vec::new() }),
            None if is_held => AttemptState::Solved,
            None if moves >= drill.limit().into() => wrong(Refutation::OutOfMoves),
            None => AttemptState::Going(Task::Drill(drill)),
        };
        Ok(Self { game, state })
    }
}

/// The drill as it really is: a win's par is the fewest moves that force it, where that is known.
pub fn with_true_par(task: Task, start: Position, engine: &Engine) -> Task {
    let Task::Drill(Drill::Win { .. }) = task else { return task };
    match engine.analyse(&start.into()).position {
        Assessment::Proven(Outcome { value, plies: Some(plies @ 1..) })
            if value == Value::Win(start.turn()) =>
        {
            Task::Drill(Drill::Win { par: plies.div_ceil(2).min(Drill::LONGEST.into()) as u8 })
        }
        _ => task,
    }
}

/// It varies from round to round, so that a player who must hold a draw meets new tries.
fn best_move(game: &Game, engine: &Engine) -> Result<Move, InvalidExercise> {
    let reply = engine.reply(&game.situation(), Skill::Perfect, game.moves().len() as u64);
    Ok(reply.ok_or(InvalidExercise::GameOver)?.chosen)
}
