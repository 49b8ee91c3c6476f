//! A best move, what it is for, and how much hangs on it.

use super::exploration::Exploration;
use super::judgement::{Judgement, is_suspect};
use super::purpose::{Price, Purpose};
use super::ranking::Candidate;
use super::standing::{Prospect, is_proven, plies, prospect, winners_moves};
use crate::engine::{Assessment, Engine};
use crate::game::Game;
use crate::rules::{Move, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub best: Move,
    pub after: Assessment,
    pub purpose: Purpose,
    pub price: Option<Price>,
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
        let (situation, mover) = (game.situation(), game.position().turn());
        let exploration = Exploration::of(&situation, engine);
        let is_exact = exploration.is_exact();
        let mut candidates = exploration.candidates;
        let first = candidates.first()?;
        // With no length to count down, only new positions bring a win nearer.
        if prospect(first.after, mover) == Prospect::Win && plies(first.after).is_none() {
            let is_fresh = |&place: &usize| {
                let (made, earlier) = (candidates[place].made, 0..game.moves().len());
                earlier.map(|ply| game.position_at(ply)).all(|it| it != game.position().play(made))
                    && !is_suspect(&candidates, place, mover)
                    && (is_exact || Judgement::passes(&situation, made, engine))
            };
            let place = (0..candidates.len()).find(is_fresh).unwrap_or(0);
            candidates[..=place].rotate_right(1);
        }
        let best = candidates[0];
        Some(Self {
            best: best.made,
            after: best.after,
            purpose: engine.consult(|advisor| Purpose::of(&situation, &candidates, advisor)),
            price: Price::of(&situation, best.made),
            certainty: certainty(&best, &candidates, mover),
        })
    }
}

fn certainty(best: &Candidate, candidates: &[Candidate], mover: Side) -> Certainty {
    let kept = prospect(best.after, mover);
    let is_worse = |it: &&Candidate| is_proven(it.after) && prospect(it.after, mover) < kept;
    let worse = candidates.iter().filter(is_worse).count();
    match kept {
        _ if !is_proven(best.after) => Certainty::Estimated,
        Prospect::Win => Certainty::Wins {
            moves: plies(best.after).map(|plies| winners_moves(plies + 1)),
            only: worse > 0 && worse + 1 == candidates.len(),
        },
        Prospect::Draw | Prospect::Loss if !candidates.iter().all(|it| is_proven(it.after)) => {
            Certainty::Estimated
        }
        Prospect::Draw if worse == 0 => Certainty::AllHold,
        Prospect::Draw => Certainty::Holds { moves: candidates.len() - worse },
        Prospect::Loss => Certainty::Lost,
    }
}
