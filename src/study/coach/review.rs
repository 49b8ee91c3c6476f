//! Where a game turned.

use std::cmp::Reverse;

use super::critique::Flaw;
use super::judgement::Judgement;
use super::reason::Reason;
use super::standing::leader;
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::Side;

pub struct Review {
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// The mistake after which the side that leads at the end was always winning.
    pub decisive: Option<usize>,
}

impl Review {
    pub fn of(game: &Game, engine: &Engine) -> Self {
        let judged = Self::of_moves(game, None, engine);
        let judgements = Vec::from_iter(judged.into_iter().map(|it| it.1));
        let decisive = judgements.last().and_then(|last| {
            let winner = Some(leader(last.played.after)?);
            let ply = judgements
                .iter()
                .rposition(|it| it.flaw() == Some(Flaw::Mistake) && leader(it.before) != winner)?;
            (leader(judgements[ply].played.after) == winner).then_some(ply)
        });
        Self { judgements, decisive }
    }

    /// The moves of `side`, or of both sides, each with its ply.
    pub fn of_moves(game: &Game, side: Option<Side>, engine: &Engine) -> Vec<(usize, Judgement)> {
        engine.consult(|advisor| {
            let is_wanted = |&ply: &usize| side.is_none_or(|it| it == game.position_at(ply).turn());
            let judge = |ply| Some((ply, Judgement::advised(game, ply, engine, advisor)?));
            (0..game.moves().len()).filter(is_wanted).map_while(judge).collect()
        })
    }

    pub fn is_exact(&self) -> bool {
        self.judgements.iter().all(Judgement::is_exact)
    }

    /// The plies of the marked moves: the deciding one, then mistakes, then inaccuracies, and of
    /// each kind the plainest first.
    pub fn marked(&self) -> Vec<usize> {
        let weight = |ply: usize| {
            let critique = self.judgements[ply].critique.as_ref()?;
            let depth = match &critique.reason {
                Reason::Proof(proof) => proof.moves(),
                _ => u8::MAX,
            };
            Some((
                Reverse((Some(ply) == self.decisive, critique.flaw == Flaw::Mistake)),
                depth,
                ply,
            ))
        };
        let mut marks = Vec::from_iter((0..self.judgements.len()).filter_map(weight));
        marks.sort_unstable();
        marks.into_iter().map(|(.., ply)| ply).collect()
    }
}
