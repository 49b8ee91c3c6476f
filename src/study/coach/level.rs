//! How hard a mark is to avoid, measured on the site's own opponents.

use super::critique::passes_among;
use super::effort::{Effort, LONG_GAME};
use super::judgement::Judgement;
use super::review::Review;
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Game};

/// The stronger skills search long, so a review's lesser marks are not put to them. Each entry is a
/// number of marks, and the first skill that is not asked about any more than those.
const CEILINGS: [(usize, Skill); 2] = [(20, Skill::Tactician), (7, Skill::Expert)];

impl Judgement {
    /// The lowest skill from which on every opponent, put in the mover's place, plays a move that
    /// the coach does not mark. It is 4 where even skill 3 errs. The move must be marked, and be
    /// the one at `ply` in `game`.
    pub fn level(&self, game: &Game, ply: usize, engine: &Engine) -> Skill {
        self.level_below(Skill::Perfect, game, ply, engine)
    }

    fn level_below(&self, ceiling: Skill, game: &Game, ply: usize, engine: &Engine) -> Skill {
        let (before, effort) = (&game.rewound(ply), Effort::at(game, ply));
        engine.consult(|advisor| {
            let mut passed = Vec::new();
            let avoids = |&skill: &Skill| {
                Contestant::Skill(skill).choose(engine, before).is_some_and(|chosen| {
                    let is_known = passed.contains(&chosen);
                    passed.push(chosen);
                    is_known
                        || (chosen != self.played.made
                            && passes_among(
                                &self.situation,
                                &self.candidates,
                                chosen,
                                effort,
                                advisor,
                            ))
                })
            };
            let asked = Skill::ALL.into_iter().rev().filter(|&it| it < ceiling);
            asked.take_while(avoids).last().unwrap_or(ceiling)
        })
    }
}

impl Review {
    /// The level of each of the marked `plies`, the weightiest of which must come first.
    pub fn levels(&self, game: &Game, plies: &[usize], engine: &Engine) -> Vec<(usize, Skill)> {
        // A very long game has used up its share of the work.
        let scale = if game.moves().len() > 2 * LONG_GAME { 3 } else { 1 };
        let level = |(place, &ply): (usize, &usize)| {
            let ceiling =
                CEILINGS.iter().find(|it| place * scale >= it.0).map_or(Skill::Perfect, |it| it.1);
            (ply, self.judgements[ply].level_below(ceiling, game, ply, engine))
        };
        plies.iter().enumerate().map(level).collect()
    }
}
