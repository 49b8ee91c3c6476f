//! Why a move fails, and the line that shows it. Neither gives the right move away.

use super::goal::{Goal, Objective, Unsound};
use super::judge::Puzzle;
use super::maxim::{Maxim, best_seal};
use crate::rules::{Move, Point};
use crate::study::coach::{Explanation, Reason};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub(crate) shortcoming: Shortcoming,
    /// What follows the wrong move. It is empty where the reply is beside the point.
    pub(crate) line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shortcoming {
    /// The coach's reason says it.
    Punished(Reason),
    /// The other side forces what was to be prevented, for no simple reason.
    Allowed(Objective),
    MissedCapture,
    /// This reply puts the objective out of reach.
    Parried(Move),
    /// The move scores `count` by the maxim, where another scores `best`.
    Outdone {
        maxim: Maxim,
        count: u8,
        best: u8,
    },
    /// The piece went here, and was wanted elsewhere.
    Astray(Point),
    /// In a drill: the win or the draw is gone.
    Slipped,
    /// In a drill: the win has taken too long.
    OutOfMoves,
}

impl Refutation {
    pub(super) fn bare(shortcoming: Shortcoming) -> Self {
        Self { shortcoming, line: Vec::new() }
    }

    /// `played` must be a wrong move.
    pub(super) fn of(puzzle: Puzzle, played: Move) -> Result<Self, Unsound> {
        match puzzle.goal {
            Goal::Force(aim) => parry(puzzle, played, aim),
            Goal::Hold(aim) => {
                let line = puzzle.search(aim).line(puzzle.position.play(played), aim.moves())?;
                let reason = coach_reason(puzzle, played, &line);
                let shortcoming = reason.map_or(Shortcoming::Allowed(aim), Shortcoming::Punished);
                Ok(Self { shortcoming, line })
            }
            Goal::Follow(maxim) => outdone(puzzle, played, maxim),
            Goal::Reach(_) => Ok(Self::bare(Shortcoming::Astray(played.to()))),
        }
    }
}

/// Only the reasons that stand without a better line beside them.
fn coach_reason(puzzle: Puzzle, played: Move, line: &[Move]) -> Option<Reason> {
    let reason = Explanation::of(puzzle.position, played, line, &[]).reason;
    let stands_alone = matches!(
        reason,
        Reason::Unbacked { .. }
            | Reason::Uncovered { .. }
            | Reason::IgnoredThreat { .. }
            | Reason::Allows(_)
            | Reason::Freed { .. }
            | Reason::Pocket { .. }
            | Reason::AllTrapped { .. }
    );
    stands_alone.then_some(reason)
}

fn parry(puzzle: Puzzle, played: Move, aim: Objective) -> Result<Refutation, Unsound> {
    let is_capture = |legal: &Move| legal.captured().is_some();
    if !is_capture(&played) && puzzle.answer()?.first().is_some_and(is_capture) {
        return Ok(Refutation::bare(Shortcoming::MissedCapture));
    }
    // With no move left, a refutation should still show the defence to the next one.
    let ahead = (aim.moves() - 1).max(1);
    let reply = puzzle.search(aim).best_defence(puzzle.position.play(played), ahead)?;
    let reason = coach_reason(puzzle, played, &[reply]).filter(|reason| match *reason {
        Reason::Freed { tiger } => reply.from() == Some(tiger),
        Reason::Pocket { .. } => false,
        _ => true,
    });
    let shortcoming = reason.map_or(Shortcoming::Parried(reply), Shortcoming::Punished);
    Ok(Refutation { shortcoming, line: vec![reply] })
}

fn outdone(puzzle: Puzzle, played: Move, maxim: Maxim) -> Result<Refutation, Unsound> {
    let (position, after) = (puzzle.position, puzzle.position.play(played));
    if let Some(jump) = after.moves().into_iter().find(|reply| reply.captured().is_some())
        && let Some(reason) = coach_reason(puzzle, played, &[jump])
    {
        return Ok(Refutation { shortcoming: Shortcoming::Punished(reason), line: vec![jump] });
    }
    let right = *puzzle.right_moves()?.first().ok_or(Unsound::Impossible)?;
    let (count, best) = (maxim.count(position, played), maxim.count(position, right));
    let line = (maxim == Maxim::Breach).then(|| best_seal(after)).flatten().into_iter().collect();
    Ok(Refutation { shortcoming: Shortcoming::Outdone { maxim, count, best }, line })
}
