//! Why a move fails, and the line that shows it. Neither names the right move.

use super::goal::{Goal, InvalidExercise, Objective};
use super::judge::Puzzle;
use crate::rules::{Move, Point, Side};
use crate::study::tactics::{Proof, RuleOfThumb};

/// A move that needs up to so many more than the goal allows is told that it is only slower.
const SPARE_MOVES: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refutation {
    /// The other side can force what was to be prevented.
    Allows(Proof),
    /// It gets there too, but in so many moves, itself included.
    Slower(u8),
    /// It takes nothing, where the answer begins with a capture.
    MissedCapture,
    /// This reply puts the goal out of reach.
    Parried(Move),
    /// The tigers attack only one goat, and this reply saves it.
    Saved(Move),
    /// The move scores `count` by the rule, and another does better.
    Outdone { rule: RuleOfThumb, count: u8 },
    /// The piece went here, and was wanted elsewhere.
    Astray(Point),
    /// In a drill: the win or the draw is gone, perhaps by a short proof. `line` follows the move.
    Slipped { proof: Option<Proof>, line: Vec<Move> },
    /// In a drill: the win has taken too long.
    OutOfMoves,
}

impl Refutation {
    /// `played` must be a wrong move.
    pub(super) fn of(puzzle: Puzzle, played: Move) -> Result<Self, InvalidExercise> {
        let position = puzzle.position;
        Ok(match puzzle.goal {
            Goal::Force(aim) => parry(puzzle, played, aim)?,
            Goal::Hold(aim) => {
                Self::Allows(puzzle.proof(aim, played).ok_or(InvalidExercise::TooDeep)?)
            }
            Goal::Follow(rule) => {
                if !rule.choices(position).contains(&played) {
                    let proof = puzzle.proof(Objective::Capture { goats: 1, moves: 2 }, played);
                    return proof.map(Self::Allows).ok_or(InvalidExercise::TooDeep);
                }
                Self::Outdone { rule, count: rule.count(position, played) }
            }
            Goal::Reach(_) => Self::Astray(played.to()),
        })
    }

    /// What follows the wrong move. It is empty where the reply is beside the point.
    pub fn line(&self) -> &[Move] {
        match self {
            Self::Allows(proof) => &proof.line[1..],
            Self::Slipped { line, .. } => line,
            Self::Parried(reply) | Self::Saved(reply) => std::slice::from_ref(reply),
            _ => &[],
        }
    }
}

fn parry(puzzle: Puzzle, played: Move, aim: Objective) -> Result<Refutation, InvalidExercise> {
    let after = puzzle.after(played);
    if let Ok(Some(moves)) = puzzle.search(aim).fewest(&after, aim.moves() - 1 + SPARE_MOVES) {
        return Ok(Refutation::Slower(moves + 1));
    }
    let is_capture = |made: &Move| made.captured().is_some();
    if !is_capture(&played) && puzzle.answer()?.first().is_some_and(is_capture) {
        return Ok(Refutation::MissedCapture);
    }
    // With no move left, a refutation should still show the defence to the next one.
    let reply = puzzle.search(aim).best_defence(&after, (aim.moves() - 1).max(1))?;
    let (reply, after) = (reply.ok_or(InvalidExercise::GameOver)?, after.position());
    let saves = aim.side() == Side::Tiger
        && !is_capture(&played)
        && after.threatened_goats().len() == 1
        && after.play(reply).threatened_goats().is_empty();
    Ok(if saves { Refutation::Saved(reply) } else { Refutation::Parried(reply) })
}
