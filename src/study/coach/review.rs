//! Where a game turned.

use std::cmp::Reverse;

use super::chances::Chances;
use super::judgement::{Flaw, Judgement};
use super::standing::leader;
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::Side;
use crate::study::tactics::features::tiger_moves;

const MOMENTS: usize = 3;
/// What a change of value counts for, in thousandths of the chances, when moments are compared.
const MISTAKE_WEIGHT: i16 = 150;
/// The same for a goat or a win that was plain to see, which is the easiest thing to mend.
const PLAIN_WEIGHT: i16 = 75;

/// A squeeze takes the goats' chances from about level to at least a grip, and begins with a move
/// that costs at least a slip.
const LEVEL: i16 = 600;
const GRIP: i16 = 850;
const SLIP: i16 = 30;
/// With fewer of the tigers' moves it is a blunder, and not slow.
const LEAST_SQUEEZE_MOVES: usize = 3;

pub struct Review {
    /// One for each move.
    pub judgements: Vec<Judgement>,
    /// The mistake after which the side that leads at the end was always winning.
    pub decisive: Option<usize>,
    pub squeeze: Option<Squeeze>,
}

impl Review {
    pub fn of(game: &Game, engine: &Engine) -> Self {
        let judgements: Vec<_> = engine.consult(|advisor| {
            (0..).map_while(|ply| Judgement::advised(game, ply, advisor)).collect()
        });
        let decisive = judgements.last().and_then(|last| {
            let winner = Some(leader(last.played.after)?);
            let ply = judgements
                .iter()
                .rposition(|it| it.flaw == Some(Flaw::Mistake) && leader(it.before) != winner)?;
            (leader(judgements[ply].played.after) == winner).then_some(ply)
        });
        Self { judgements, decisive, squeeze: Squeeze::of(game) }
    }

    pub fn is_exact(&self) -> bool {
        self.judgements.iter().all(Judgement::is_exact)
    }

    /// The plies of the flawed moves, those that mattered most first.
    pub fn flawed(&self) -> Vec<usize> {
        let is_flawed = |&ply: &usize| self.judgements[ply].flaw.is_some();
        let mut plies: Vec<_> = (0..self.judgements.len()).filter(is_flawed).collect();
        plies.sort_by_key(|&ply| {
            let judgement = &self.judgements[ply];
            let weight = match judgement.flaw {
                Some(Flaw::Mistake) => MISTAKE_WEIGHT,
                Some(Flaw::CostsChances) => 0,
                _ => PLAIN_WEIGHT,
            };
            Reverse((Some(ply) == self.decisive, judgement.cost() + weight))
        });
        plies
    }

    /// The few plies that mattered most, in the order of the game: the deciding move, the start of
    /// a squeeze, and the worst of `learner`'s side, or of either if there is no one learner.
    pub fn moments(&self, learner: Option<Side>) -> Vec<usize> {
        let is_learners =
            |&ply: &usize| learner.is_none_or(|it| it == self.judgements[ply].mover());
        let others = self.squeeze.map(|it| it.ply).into_iter().chain(self.flawed());
        let mut plies = Vec::from_iter(self.decisive);
        for ply in others.filter(is_learners) {
            if plies.len() < MOMENTS && !plies.contains(&ply) {
                plies.push(ply);
            }
        }
        plies.sort_unstable();
        plies
    }
}

/// The stretch in which the tigers ran out of room, a little at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squeeze {
    /// The tigers' move with which it began.
    pub ply: usize,
    /// The tigers' moves before that one, and at the end.
    pub moves: [u8; 2],
}

impl Squeeze {
    /// It goes by the chances alone, so that one step of a review can tell without the others.
    pub fn of(game: &Game) -> Option<Self> {
        let end = game.moves().len();
        let chances = |position| Chances::of(position).thousandths(Side::Goat);
        if chances(game.position()) < GRIP {
            return None;
        }
        // Each of the tigers' turns, with the least that they could have left the goats.
        let turn = |ply| {
            let position = Some(game.position_at(ply)).filter(|it| it.turn() == Side::Tiger)?;
            Some((ply, position.moves().into_iter().map(|it| chances(position.play(it))).min()?))
        };
        let turns: Vec<_> = (0..end).filter_map(turn).collect();
        let level = turns.iter().map(|&(_, least)| least).min()?.max(LEVEL);
        let since = &turns[turns.iter().rposition(|&(_, least)| least <= level)?..];
        let slips =
            |&(ply, least): &(usize, i16)| chances(game.position_at(ply + 1)) >= least + SLIP;
        let squeezed = &since[since.iter().position(slips)?..];
        let ply = squeezed[0].0;
        let moves = [ply, end].map(|ply| tiger_moves(game.position_at(ply)));
        (squeezed.len() >= LEAST_SQUEEZE_MOVES && moves[1] < moves[0])
            .then_some(Self { ply, moves })
    }
}
