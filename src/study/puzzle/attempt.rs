//! An attempt at an exercise, judged afresh from its moves.

use super::drill::Drill;
use super::exercise::Task;
use super::goal::{Goal, Unsound};
use super::judge::{Puzzle, Ruling};
use super::refutation::{Refutation, Shortcoming, stands_alone};
use crate::engine::{Engine, Skill};
use crate::game::Game;
use crate::rules::Move;
use crate::study::coach::Judgement;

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
    pub fn judge(game: Game, task: Task, engine: &Engine) -> Result<Self, Unsound> {
        match task {
            Task::Puzzle(goal) => Self::at_puzzle(game, goal),
            Task::Drill(drill) => Self::at_drill(game, drill, engine),
        }
    }

    /// A right move and, but for a draw, the rest of its line. Empty once the attempt is over.
    pub fn answer(&self, engine: &Engine) -> Result<Vec<Move>, Unsound> {
        match self.state {
            AttemptState::Going(Task::Puzzle(goal)) => {
                Puzzle { position: self.game.position(), goal }.answer()
            }
            AttemptState::Going(Task::Drill(_)) => match engine.best_line(&self.game.situation()) {
                line if line.is_empty() => Ok(vec![best_move(&self.game, engine)?]),
                line => Ok(line),
            },
            _ => Ok(Vec::new()),
        }
    }

    /// How many moves the player has made.
    pub fn moves_made(&self) -> usize {
        self.game.moves().len().div_ceil(2)
    }

    fn at_puzzle(mut game: Game, goal: Goal) -> Result<Self, Unsound> {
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
        refutation.line.iter().take(shown.max(1)).for_each(|&next| game.push(next));
        Self { game, state: AttemptState::Wrong { ply, refutation } }
    }

    /// Only the latest move is judged: each earlier one was, when it was made.
    fn at_drill(mut game: Game, drill: Drill, engine: &Engine) -> Result<Self, Unsound> {
        let (start, moves) = (game.position_at(0), game.moves().len().div_ceil(2));
        let result = |position, moves| drill.result(position, start.turn(), moves, engine);
        match result(start, 0) {
            _ if start.ending().is_some() => return Err(Unsound::GameOver),
            Some(_) => return Err(Unsound::Impossible),
            None => {}
        }
        let is_solved = |game: &Game| result(game.position(), moves) == Some(Ok(()));
        if game.position().turn() != start.turn()
            && game.position().ending().is_none()
            && !is_solved(&game)
        {
            game.push(best_move(&game, engine)?);
        }
        let state = match result(game.position(), moves) {
            None => AttemptState::Going(Task::Drill(drill)),
            Some(Ok(())) => AttemptState::Solved,
            Some(Err(mut shortcoming)) => {
                let ply = 2 * (moves - 1);
                if let Shortcoming::Slipped(reason) = &mut shortcoming
                    && let Some(judgement) = Judgement::in_game(&game, ply, engine)
                    && let Some(critique) = judgement.critique(engine)
                    && stands_alone(&critique.reason)
                {
                    // The board shows the reply that the reason speaks of.
                    *reason = Some(critique.reason);
                    game = game.rewound(ply + 1);
                    critique.line.first().inspect(|&&reply| game.push(reply));
                }
                AttemptState::Wrong { ply, refutation: Refutation::bare(shortcoming) }
            }
        };
        Ok(Self { game, state })
    }
}

/// It varies from round to round, so that a player who must hold a draw meets new tries.
fn best_move(game: &Game, engine: &Engine) -> Result<Move, Unsound> {
    let reply = engine.reply(&game.situation(), Skill::Perfect, game.moves().len() as u64);
    Ok(reply.ok_or(Unsound::GameOver)?.chosen)
}
