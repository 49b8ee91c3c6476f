//! An attempt at a puzzle, judged afresh from its moves.

use super::{Goal, Puzzle, Unsound, Verdict};
use crate::game::Game;
use crate::rules::Move;

pub(crate) struct Attempt {
    /// From the puzzle's position, with the defence's latest answer played.
    pub(crate) game: Game,
    pub(crate) progress: Progress,
}

pub(crate) enum Progress {
    /// What is left to do.
    Going(Puzzle),
    Solved,
    /// The game ends with the refutation's first move.
    Wrong {
        ply: usize,
        refutation: Vec<Move>,
    },
}

impl Attempt {
    /// `goal` is for the position in which the game's history begins.
    pub(crate) fn judge(mut game: Game, goal: Goal) -> Result<Self, Unsound> {
        let mut puzzle = Puzzle::new(game.position_at(0), goal)?;
        let mut ply = 0;
        while let Some(&played) = game.moves().get(ply) {
            match puzzle.judge(played)? {
                Verdict::Solved => {
                    return Ok(Self { game: game.rewound(ply + 1), progress: Progress::Solved });
                }
                Verdict::Wrong { refutation } => {
                    let mut game = game.rewound(ply + 1);
                    refutation.iter().take(1).for_each(|&reply| game.push(reply));
                    return Ok(Self { game, progress: Progress::Wrong { ply, refutation } });
                }
                Verdict::Continue { reply, next } if game.moves().len() == ply + 1 => {
                    game.push(reply);
                    puzzle = next;
                }
                // A saved link keeps its own defence, should ours ever change.
                Verdict::Continue { next, .. } => {
                    puzzle = Puzzle::new(game.position_at(ply + 2), next.goal())?
                }
            }
            ply += 2;
        }
        Ok(Self { game, progress: Progress::Going(puzzle) })
    }
}
