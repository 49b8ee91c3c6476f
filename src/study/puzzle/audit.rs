//! Holds an exercise against the solution, down every line that a player can take.

use super::drill::Drill;
use super::goal::{Goal, InvalidExercise};
use super::judge::{Puzzle, Ruling};
use super::refutation::Refutation;
use crate::engine::Engine;
use crate::rules::{Position, Value};
use crate::solution::{Probe, ReadError};
use crate::study::coach::Judgement;

#[derive(Debug, thiserror::Error)]
pub enum AuditFailure {
    #[error("some move cannot be judged")]
    InvalidExercise,
    #[error("the first move is not unique")]
    NotOneFirstMove,
    #[error("a right move gives away value, or a wrong one holds")]
    Misjudged,
    #[error("most wrong moves are as good as the right ones")]
    Idle,
    #[error("the coach would mark a right move")]
    Marked,
    #[error(transparent)]
    Unreadable(#[from] ReadError),
}

impl From<InvalidExercise> for AuditFailure {
    fn from(_: InvalidExercise) -> Self {
        Self::InvalidExercise
    }
}

/// A puzzle of the day has one answer, which wins or is the only draw.
pub fn daily(puzzle: Puzzle, probe: &mut Probe) -> Result<(), AuditFailure> {
    if puzzle.right_moves()?.len() != 1 {
        return Err(AuditFailure::NotOneFirstMove);
    }
    let (side, is_hold) = (puzzle.position.turn(), matches!(puzzle.goal, Goal::Hold(_)));
    let promised = if is_hold { Value::Draw } else { Value::Win(side) };
    require(probe.outcome(puzzle.position)?.value == promised)?;
    require(!is_hold || moves_keeping(puzzle.position, probe)? == 1)?;
    sound(puzzle, probe)
}

/// The player is not lost, every right move keeps the game's value, and every wrong one is refuted.
pub fn sound(puzzle: Puzzle, probe: &mut Probe) -> Result<(), AuditFailure> {
    let position = Puzzle::new(puzzle.position, puzzle.goal)?.position;
    let value = probe.outcome(position)?.value;
    require(value != Value::Win(position.turn().other()))?;
    puzzle.answer()?;
    for mv in position.moves() {
        let ruling = puzzle.judge(mv)?;
        if ruling == Ruling::Wrong {
            Refutation::of(puzzle, mv)?;
            continue;
        }
        require(probe.outcome(position.play(mv))?.value == value)?;
        if let Ruling::Continue { next, .. } = ruling {
            sound(next, probe)?;
        }
    }
    Ok(())
}

/// A sound puzzle in which the idea matters: at least half the wrong moves give value away.
pub fn telling(puzzle: Puzzle, probe: &mut Probe) -> Result<(), AuditFailure> {
    let (position, right) = (puzzle.position, puzzle.right_moves()?.len());
    let (moves, keeping) = (position.moves().len(), moves_keeping(position, probe)?);
    if right == moves || 2 * (moves - keeping) < moves - right {
        return Err(AuditFailure::Idle);
    }
    sound(puzzle, probe)
}

/// The coach marks no right move in any line, whether it has the solution, as `solved` does, or not.
pub fn unmarked(puzzle: Puzzle, solved: &Engine) -> Result<(), AuditFailure> {
    for right in puzzle.right_moves()? {
        let passes = |engine| Judgement::passes(&puzzle.position.into(), right, engine);
        if !passes(solved) || !passes(&Engine::default()) {
            return Err(AuditFailure::Marked);
        }
        if let Ruling::Continue { next, .. } = puzzle.judge(right)? {
            unmarked(next, solved)?;
        }
    }
    Ok(())
}

/// A win takes exactly its par, and a draw is one that a move can lose.
pub fn drill(position: Position, drill: Drill, probe: &mut Probe) -> Result<(), AuditFailure> {
    let outcome = probe.outcome(position)?;
    require(drill.is_kept_by(outcome.value, position.turn()))?;
    require(match drill {
        Drill::Win { par } => outcome.plies == Some(2 * u16::from(par) - 1),
        Drill::Draw { .. } => {
            outcome.value == Value::Draw && moves_keeping(position, probe)? < position.moves().len()
        }
    })
}

/// How many moves keep the position's value.
pub fn moves_keeping(position: Position, probe: &mut Probe) -> Result<usize, ReadError> {
    let (value, mut keeping) = (probe.outcome(position)?.value, 0);
    for mv in position.moves() {
        keeping += usize::from(probe.outcome(position.play(mv))?.value == value);
    }
    Ok(keeping)
}

fn require(holds: bool) -> Result<(), AuditFailure> {
    if holds { Ok(()) } else { Err(AuditFailure::Misjudged) }
}
