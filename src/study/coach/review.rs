//! Where a game turned.

use super::standing::{is_proven, lead, leader, prospect};
use crate::engine::{Analysis, Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Side};

/// An estimate that falls by less than this may only have wobbled across a boundary.
const LEAST_SWING: i16 = 150;

pub(crate) struct Review {
    /// One for each position, the last included.
    pub(crate) assessments: Vec<Assessment>,
    /// The plies of the moves that made their side's prospect worse.
    pub(crate) mistakes: Vec<usize>,
    /// The mistake after which the side that leads at the end was always winning.
    pub(crate) decisive: Option<usize>,
}

impl Review {
    pub(crate) fn of(game: &Game, engine: &Engine) -> Self {
        let positions: Vec<_> = (0..=game.moves().len()).map(|ply| game.position_at(ply)).collect();
        Self::from_assessments(engine.assess_game(&positions), |ply| positions[ply].turn())
    }

    fn from_assessments(mut assessments: Vec<Assessment>, mover: impl Fn(usize) -> Side) -> Self {
        let plies = 0..assessments.len() - 1;
        // No move improves on best play, so an estimate that a move beat was too low.
        for ply in plies.clone().rev() {
            let (before, after) = (assessments[ply], assessments[ply + 1]);
            if !is_proven(before) && lead(after, mover(ply)) > lead(before, mover(ply)) {
                assessments[ply] = Assessment::Estimate(lead(after, Side::Goat));
            }
        }
        let winner = leader(assessments[plies.end]);
        let decisive =
            winner.and_then(|_| assessments.iter().rposition(|&it| leader(it) != winner));
        let mistakes = plies.filter(|&ply| {
            Some(ply) == decisive || is_mistake(assessments[ply], assessments[ply + 1], mover(ply))
        });
        Self { mistakes: mistakes.collect(), decisive, assessments }
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.assessments.iter().copied().all(is_proven)
    }
}

fn is_mistake(before: Assessment, after: Assessment, mover: Side) -> bool {
    prospect(after, mover) < prospect(before, mover)
        && lead(before, mover) - lead(after, mover) >= LEAST_SWING
}

/// One move of a game beside the moves that could have been played.
pub(crate) struct Critique {
    pub(crate) before: Assessment,
    pub(crate) after: Assessment,
    pub(crate) is_mistake: bool,
    /// For a mistake, the moves that would have held; otherwise any that look clearly stronger.
    pub(crate) better: Vec<Move>,
}

impl Critique {
    /// `analysis` is of the position in which `mover` chose `played`.
    pub(crate) fn of(analysis: &Analysis, played: Move, mover: Side) -> Option<Self> {
        let &(_, after) = analysis.moves.iter().find(|&&(legal, _)| legal == played)?;
        let before = analysis.position;
        let is_better = |other| {
            !is_mistake(before, other, mover)
                && lead(other, mover) - lead(after, mover) >= LEAST_SWING
        };
        let better = analysis.moves.iter().filter(|&&(_, other)| is_better(other));
        let better = better.map(|&(legal, _)| legal).collect();
        Some(Self { before, after, is_mistake: is_mistake(before, after, mover), better })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Outcome, Value};

    fn review(assessments: &[Assessment]) -> Review {
        Review::from_assessments(assessments.to_vec(), |ply| [Side::Goat, Side::Tiger][ply % 2])
    }

    #[test]
    fn the_deciding_move_is_the_last_mistake_that_was_never_repaid() {
        let [draw, lost] = [Value::Draw, Value::Win(Side::Tiger)]
            .map(|value| Assessment::Proven(Outcome { value, plies: None }));
        let lost_twice = review(&[draw, lost, draw, draw, draw, lost, lost]);
        assert_eq!((lost_twice.mistakes, lost_twice.decisive), (vec![0, 1, 4], Some(4)));
        assert_eq!(review(&[draw, lost, draw]).decisive, None);
        assert_eq!(review(&[lost, lost, lost]).decisive, None);
    }

    #[test]
    fn a_loss_that_the_search_saw_late_is_laid_on_the_losers_move() {
        let late = review(&[0, -100, -900, -950].map(Assessment::Estimate));
        assert_eq!((late.is_exact(), late.decisive, late.mistakes), (false, Some(0), vec![0]));
    }
}
