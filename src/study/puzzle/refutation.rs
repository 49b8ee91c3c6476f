//! Why a move fails, and the line that shows it. Neither names the right move.

use super::goal::{Goal, Objective, Unsound};
use super::judge::Puzzle;
use crate::rules::{Move, Point, Side};
use crate::study::coach::{Explanation, Reason};
use crate::study::tactics::RuleOfThumb;
use crate::study::tactics::features::best_seal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub shortcoming: Shortcoming,
    /// What follows the wrong move. It is empty where the reply is beside the point.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcoming {
    /// The coach's reason says it.
    Punished(Reason),
    /// The other side forces what was to be prevented, for no simple reason.
    Allowed(Objective),
    MissedCapture,
    /// This reply puts the objective out of reach.
    Parried(Move),
    /// The tigers attack only this goat, or none, and the reply leaves every goat safe.
    Harmless {
        goat: Option<Point>,
        reply: Move,
    },
    /// The move scores `count` by the maxim, where another scores `best`.
    Outdone {
        maxim: RuleOfThumb,
        count: u8,
        best: u8,
    },
    /// The piece went here, and was wanted elsewhere.
    Astray(Point),
    /// In a drill: the win or the draw is gone, perhaps for a simple reason.
    Slipped(Option<Reason>),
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
                let may_lose_one = matches!(aim, Objective::Capture { goats: 2.., .. });
                let reason = match line[..] {
                    // Where one goat may go, the first capture is not the fault.
                    [first, _, second, ..] if first.captured().and(second.captured()).is_some() => {
                        Some(Reason::TwoGoats { jumps: [first, second] })
                    }
                    [first, ..] if first.captured().is_some() && may_lose_one => None,
                    _ => coach_reason(puzzle, played, &line),
                };
                let shortcoming = reason.map_or(Shortcoming::Allowed(aim), Shortcoming::Punished);
                Ok(Self { shortcoming, line })
            }
            Goal::Follow(maxim) => outdone(puzzle, played, maxim),
            Goal::Reach(_) => Ok(Self::bare(Shortcoming::Astray(played.to()))),
        }
    }
}

fn coach_reason(puzzle: Puzzle, played: Move, line: &[Move]) -> Option<Reason> {
    Some(Explanation::of(puzzle.position, played, line, &[]).reason).filter(stands_alone)
}

/// Whether it makes sense without a better line beside it.
pub(super) fn stands_alone(reason: &Reason) -> bool {
    matches!(
        reason,
        Reason::Unbacked { .. }
            | Reason::Uncovered { .. }
            | Reason::IgnoredThreat { .. }
            | Reason::Allows(_)
            | Reason::TwoGoats { .. }
            | Reason::Freed { .. }
            | Reason::Pocket { .. }
            | Reason::AllTrapped { .. }
    )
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
    let after = puzzle.position.play(played);
    let is_harmless = aim.side() == Side::Tiger
        && !is_capture(&played)
        && after.threatened_goats().len() <= 1
        && after.play(reply).threatened_goats().is_empty();
    let shortcoming = match reason {
        Some(reason) => Shortcoming::Punished(reason),
        None if is_harmless => {
            Shortcoming::Harmless { goat: after.threatened_goats().next(), reply }
        }
        None => Shortcoming::Parried(reply),
    };
    Ok(Refutation { shortcoming, line: vec![reply] })
}

fn outdone(puzzle: Puzzle, played: Move, maxim: RuleOfThumb) -> Result<Refutation, Unsound> {
    let (position, after) = (puzzle.position, puzzle.position.play(played));
    if let Some(jump) = after.moves().into_iter().find(|reply| reply.captured().is_some())
        && let Some(reason) = coach_reason(puzzle, played, &[jump])
    {
        return Ok(Refutation { shortcoming: Shortcoming::Punished(reason), line: vec![jump] });
    }
    let right = *puzzle.right_moves()?.first().ok_or(Unsound::Impossible)?;
    let (count, best) = (maxim.count(position, played), maxim.count(position, right));
    let line =
        (maxim == RuleOfThumb::Breach).then(|| best_seal(after)).flatten().into_iter().collect();
    Ok(Refutation { shortcoming: Shortcoming::Outdone { maxim, count, best }, line })
}
