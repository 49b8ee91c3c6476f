//! A position as an opening explorer shows it.

use super::chances::Chances;
use super::judgement::Judgement;
use super::line::BestLine;
use super::ranking::{Candidate, rank};
use super::standing::{is_proven, plies};
use crate::engine::{Assessment, Engine};
use crate::rules::{Move, Situation};

pub struct Exploration {
    situation: Situation,
    pub assessment: Assessment,
    pub chances: Chances,
    /// Every allowed move, best first. The coach would not mark the first.
    pub candidates: Vec<Candidate>,
}

impl Exploration {
    pub fn of(situation: &Situation, engine: &Engine) -> Self {
        let (position, analysis) = (situation.position(), engine.analyse(situation));
        let mut candidates = rank(position, analysis.moves);
        // The judge's search is shorter than this one, and so their estimates can differ.
        if !candidates.iter().all(|it| is_proven(it.after)) {
            let passes = |it: &Candidate| Judgement::passes(situation, it.made, engine);
            let place = candidates.iter().position(passes).unwrap_or(0);
            candidates[..=place].rotate_right(1);
        }
        let (assessment, chances) = (analysis.position, Chances::of(position));
        Self { situation: situation.clone(), assessment, chances, candidates }
    }

    /// Whether the position's value and every move's are proven.
    pub fn is_exact(&self) -> bool {
        is_proven(self.assessment) && self.candidates.iter().all(|it| is_proven(it.after))
    }

    /// It begins with the first candidate.
    pub fn best_line(&self, engine: &Engine) -> BestLine {
        let best = self.candidates.first();
        let mut opening = Vec::from_iter(best.map(|best| best.made));
        if let Some(best) = best.filter(|it| plies(it.after).is_some()) {
            opening.extend(engine.best_line(&self.situation.play(best.made), plies(best.after)));
        }
        engine.consult(|advisor| BestLine::of(&self.situation, &opening, advisor))
    }

    /// The candidates that differ, each with the other moves that are its mirror images.
    pub fn distinct(&self) -> Vec<(Candidate, Vec<Move>)> {
        // The ban tells a position from its mirror image.
        let image =
            |it: &Candidate| (self.situation.position().play(it.made).canonical(), it.after);
        let mut distinct = Vec::<(Candidate, Vec<Move>)>::new();
        for candidate in &self.candidates {
            match distinct.iter_mut().find(|(first, _)| image(first) == image(candidate)) {
                Some((_, mirrors)) => mirrors.push(candidate.made),
                None => distinct.push((*candidate, Vec::new())),
            }
        }
        distinct
    }
}
