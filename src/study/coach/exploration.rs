//! A position as an opening explorer shows it.

use super::chances::Chances;
use super::line::BestLine;
use super::ranking::{Candidate, rank};
use super::standing::{is_proven, leader};
use crate::engine::{Assessment, Engine};
use crate::rules::{Move, Position};

pub struct Exploration {
    position: Position,
    pub assessment: Assessment,
    pub chances: Chances,
    /// Every legal move, best first.
    pub candidates: Vec<Candidate>,
}

impl Exploration {
    pub fn of(position: Position, engine: &Engine) -> Self {
        let analysis = engine.analyse(&position.into());
        let candidates = rank(position, analysis.moves);
        Self { position, assessment: analysis.position, chances: Chances::of(position), candidates }
    }

    /// Whether the position's value and every move's are proven.
    pub fn is_exact(&self) -> bool {
        is_proven(self.assessment) && self.candidates.iter().all(|it| is_proven(it.after))
    }

    /// It begins with the first candidate.
    pub fn best_line(&self, engine: &Engine) -> BestLine {
        let best = self.candidates.first();
        let mut opening = Vec::from_iter(best.map(|best| best.legal));
        if let Some(best) = best.filter(|it| is_proven(it.after) && leader(it.after).is_some()) {
            opening.extend(engine.best_line(&self.position.play(best.legal).into()));
        }
        engine.consult(|advisor| BestLine::of(self.position, &opening, advisor))
    }

    /// The candidates that differ, each with the other moves that are its mirror images.
    pub fn distinct(&self) -> Vec<(Candidate, Vec<Move>)> {
        let image = |candidate: &Candidate| self.position.play(candidate.legal).canonical();
        let mut distinct = Vec::<(Candidate, Vec<Move>)>::new();
        for candidate in &self.candidates {
            match distinct.iter_mut().find(|(first, _)| image(first) == image(candidate)) {
                Some((_, mirrors)) => mirrors.push(candidate.legal),
                None => distinct.push((*candidate, Vec::new())),
            }
        }
        distinct
    }
}
