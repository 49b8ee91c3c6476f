//! Which of the coach's ideas a puzzle turns on. The lists store it, so that no request works it out.

use super::goal::{Goal, InvalidExercise, Objective};
use super::judge::Puzzle;
use super::refutation::Refutation;
use crate::rules::Move;
use crate::study::tactics::Idea;

impl Puzzle {
    /// `None` where no simple idea explains it.
    pub fn theme(self) -> Result<Option<Idea>, InvalidExercise> {
        let (answer, position) = (self.answer()?, self.position);
        let is_capture = |mv: &Move| mv.captured().is_some();
        let is_threatened = !position.threatened_goats().is_empty();
        let gives_a_goat = !position.play(answer[0]).threatened_goats().is_empty();
        Ok(Some(match self.goal {
            Goal::Force(Objective::Trap { .. }) if answer.iter().any(is_capture) => Idea::Sacrifice,
            Goal::Force(Objective::Trap { .. }) => Idea::Trap,
            Goal::Force(aim @ Objective::Capture { .. }) => {
                return Ok(self.proof(aim, answer[0]).map(|it| it.idea()));
            }
            Goal::Hold(Objective::Trap { .. }) if is_threatened && !is_capture(&answer[0]) => {
                Idea::Sacrifice
            }
            Goal::Hold(Objective::Trap { .. }) => Idea::Pocket,
            Goal::Hold(Objective::Capture { .. }) if gives_a_goat => Idea::Sacrifice,
            Goal::Hold(Objective::Capture { .. }) => match self.deeper_danger()? {
                Some(idea) => idea,
                None if is_threatened => Idea::Threat,
                None => Idea::LooseGoat,
            },
            Goal::Follow(rule) => rule.idea(),
            Goal::Reach(_) => return Ok(None),
        }))
    }

    /// What most often punishes the wrong moves that look safe.
    fn deeper_danger(self) -> Result<Option<Idea>, InvalidExercise> {
        let (right, mut ideas) = (self.right_moves()?, Vec::new());
        for wrong in self.position.moves().into_iter().filter(|mv| !right.contains(mv)) {
            if let Refutation::Allows(proof) = Refutation::of(self, wrong)?
                && proof.line[1].captured().is_none()
            {
                ideas.push(proof.idea());
            }
        }
        Ok(ideas.iter().copied().max_by_key(|idea| ideas.iter().filter(|it| *it == idea).count()))
    }
}
