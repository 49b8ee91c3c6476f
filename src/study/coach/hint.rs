//! A best move, what it achieves, and how much hangs on it.

use super::effect::Effect;
use super::exploration::Exploration;
use super::ranking::Candidate;
use super::standing::{Prospect, is_proven, prospect, winners_moves};
use super::tactic::Tactic;
use crate::engine::{Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Outcome, Side};
use crate::study::tactics::features::costs_a_goat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub effect: Effect,
    /// How the tigers can win a goat after it.
    pub price: Option<Tactic>,
    /// Whether some other move would have kept every goat.
    pub is_sacrifice: bool,
    pub certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Estimated,
    /// `moves` counts the winner's, this one included. `only` where every other is proven worse.
    Wins {
        moves: Option<u16>,
        only: bool,
    },
    /// So many moves hold the draw, and the others lose.
    Holds {
        moves: usize,
    },
    AllHold,
    Lost,
}

impl Hint {
    /// `None` when no move is allowed.
    pub fn of(game: &Game, engine: &Engine) -> Option<Self> {
        let (position, allowed) = (game.position(), game.allowed_moves());
        let mover = position.turn();
        let mut candidates = Exploration::of(position, engine).candidates;
        candidates.retain(|it| allowed.contains(&it.legal));
        let first = candidates.first()?;
        // With no length to count down, only new positions bring a win nearer.
        let may_circle = prospect(first.after, mover) == Prospect::Win && plies(first).is_none();
        let is_new = |it: &&Candidate| {
            (0..game.moves().len()).all(|ply| game.position_at(ply) != position.play(it.legal))
        };
        let fresh =
            candidates.iter().filter(|it| may_circle && it.holds(first, mover)).find(is_new);
        let best = fresh.unwrap_or(first);
        let price = (mover == Side::Goat)
            .then(|| Tactic::open_to_tigers(position.play(best.legal)))
            .flatten();
        Some(Self {
            best: best.legal,
            effect: Effect::of(position, best.legal),
            price,
            is_sacrifice: price.is_some() && allowed.iter().any(|&it| !costs_a_goat(position, it)),
            certainty: certainty(best, &candidates, mover),
        })
    }
}

fn plies(candidate: &Candidate) -> Option<u16> {
    match candidate.after {
        Assessment::Proven(Outcome { plies, .. }) => plies,
        Assessment::Estimate(_) => None,
    }
}

fn certainty(best: &Candidate, candidates: &[Candidate], mover: Side) -> Certainty {
    let kept = prospect(best.after, mover);
    let is_worse = |it: &&Candidate| is_proven(it.after) && prospect(it.after, mover) < kept;
    let worse = candidates.iter().filter(is_worse).count();
    match kept {
        _ if !is_proven(best.after) => Certainty::Estimated,
        Prospect::Win => Certainty::Wins {
            moves: plies(best).map(|plies| winners_moves(plies + 1)),
            only: worse > 0 && worse + 1 == candidates.len(),
        },
        Prospect::Draw if worse == 0 => Certainty::AllHold,
        Prospect::Draw => Certainty::Holds { moves: candidates.len() - worse },
        Prospect::Loss => Certainty::Lost,
    }
}
