//! Seeded games between two players.

use std::iter::Sum;
use std::ops::Add;

use fastrand::Rng;
use rayon::prelude::*;

use super::{novice, yardstick};
use crate::engine::{Engine, Skill};
use crate::rules::{Move, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Skill(Skill),
    Yardstick,
    /// Plays only the goats.
    Novice,
}

impl Player {
    fn choose(self, engine: &Engine, position: Position, variety: u64) -> Option<Move> {
        // Inverted, so that a script's dice are never those of the skill that it plays.
        let mut random = Rng::with_seed(!variety).fork();
        match self {
            Self::Skill(skill) => Some(engine.reply(position, skill, variety)?.chosen),
            Self::Yardstick => yardstick::choose(position, yardstick::PLIES, &mut random),
            Self::Novice => novice::choose(position, &mut random),
        }
    }
}

/// Games from the point of view of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

impl Tally {
    pub(crate) fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// The share of the points, a draw counting half.
    pub(crate) fn percent(self) -> f64 {
        f64::from(100 * self.won + 50 * self.drawn) / f64::from(self.games())
    }
}

impl Add for Tally {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (won, drawn) = (self.won + other.won, self.drawn + other.drawn);
        Self { won, drawn, lost: self.lost + other.lost }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}

/// `player` takes `side` against `opponent`.
#[derive(Clone, Copy)]
pub(crate) struct Pairing {
    pub(crate) player: Player,
    pub(crate) side: Side,
    pub(crate) opponent: Player,
    /// A game still undecided after so many rounds is a draw.
    pub(crate) rounds: u32,
}

impl Pairing {
    /// Every position of one game.
    pub(in crate::engine) fn game(
        self,
        engine: &Engine,
        start: Position,
        seed: u32,
    ) -> Vec<Position> {
        let mut positions = vec![start];
        for ply in 0..2 * self.rounds {
            let position = positions[ply as usize];
            let mover = if position.turn() == self.side { self.player } else { self.opponent };
            let variety = u64::from(seed) << 32 | u64::from(ply / 2 + 1);
            let Some(chosen) = mover.choose(engine, position, variety) else { break };
            positions.push(position.play(chosen));
        }
        positions
    }

    /// One game from each of `starts`.
    pub(crate) fn tally(self, engine: &Engine, starts: &[Position], seed: u64) -> Tally {
        let mut random = Rng::with_seed(seed);
        let games: Vec<_> = starts.iter().map(|&start| (start, random.u32(..))).collect();
        let result =
            |(start, seed)| match self.game(engine, start, seed).pop().and_then(Position::winner) {
                Some(winner) if winner == self.side => Tally { won: 1, ..Tally::default() },
                Some(_) => Tally { lost: 1, ..Tally::default() },
                None => Tally { drawn: 1, ..Tally::default() },
            };
        games.into_par_iter().map(result).sum()
    }
}
