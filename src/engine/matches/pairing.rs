//! Seeded games between two players.

use std::convert::Infallible;
use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use fastrand::Rng;
use rayon::prelude::*;

use super::{novice, yardstick};
use crate::engine::{Engine, Skill};
use crate::rules::{Move, Position, Side};

/// A game that is undecided after so many rounds counts as a draw.
pub const ROUNDS: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Skill(Skill),
    Yardstick,
    /// Plays only the goats.
    Novice,
}

impl fmt::Display for Contestant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Skill(skill) => write!(out, "skill {skill}"),
            Self::Yardstick => out.write_str("yardstick"),
            Self::Novice => out.write_str("novice"),
        }
    }
}

impl Contestant {
    /// The move that comes after `ply` others in the game that `seed` decides.
    fn choose(self, engine: &Engine, position: Position, seed: u32, ply: usize) -> Option<Move> {
        let variety = u64::from(seed) << 32 | (ply as u64 / 2 + 1);
        // Inverted, so that a script's dice are never those of the skill that it plays.
        let mut random = Rng::with_seed(!variety).fork();
        match self {
            Self::Skill(skill) => Some(engine.reply(&position.into(), skill, variety)?.chosen),
            Self::Yardstick => yardstick::choose(position, yardstick::PLIES, &mut random),
            Self::Novice => novice::choose(position, &mut random),
        }
    }

    /// Every position of one game against any player at all, who takes `side`. `challenger` is
    /// given the positions so far, and answers with a move that is legal in the last of them.
    pub fn play_against<E>(
        self,
        engine: &Engine,
        start: Position,
        side: Side,
        rounds: u32,
        seed: u32,
        mut challenger: impl FnMut(&[Position]) -> Result<Move, E>,
    ) -> Result<Vec<Position>, E> {
        let mut positions = vec![start];
        for ply in 0..2 * rounds as usize {
            let position = positions[ply];
            let chosen = match position.turn() == side && position.ending().is_none() {
                true => Some(challenger(&positions)?),
                false => self.choose(engine, position, seed, ply),
            };
            let Some(chosen) = chosen else { break };
            positions.push(position.play(chosen));
        }
        Ok(positions)
    }
}

/// Games from the point of view of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl MatchScore {
    /// The one game that got as far as `last`, for the player of `side`.
    pub fn of_game(last: Position, side: Side) -> Self {
        match last.winner() {
            Some(winner) if winner == side => Self { won: 1, ..Self::default() },
            Some(_) => Self { lost: 1, ..Self::default() },
            None => Self { drawn: 1, ..Self::default() },
        }
    }

    pub fn games(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    /// The share of the points, a draw counting half.
    pub fn percent(self) -> f64 {
        f64::from(100 * self.won + 50 * self.drawn) / f64::from(self.games())
    }

    /// The standard error of [`Self::percent`].
    pub fn error(self) -> f64 {
        let games = f64::from(self.games());
        let mean_square = f64::from(4 * self.won + self.drawn) * 2500.0 / games;
        ((mean_square - self.percent().powi(2)).max(0.0) / games).sqrt()
    }
}

impl Add for MatchScore {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        let (won, drawn) = (self.won + other.won, self.drawn + other.drawn);
        Self { won, drawn, lost: self.lost + other.lost }
    }
}

impl Sum for MatchScore {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}

/// `player` takes `side` against `opponent`.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub player: Contestant,
    pub side: Side,
    pub opponent: Contestant,
    /// A game still undecided after so many rounds is a draw.
    pub rounds: u32,
}

impl Pairing {
    /// Every position of one game.
    pub fn game(self, engine: &Engine, start: Position, seed: u32) -> Vec<Position> {
        let Self { player, side, opponent, rounds } = self;
        let choose = |so_far: &[Position]| {
            let ply = so_far.len() - 1;
            let chosen = player.choose(engine, so_far[ply], seed, ply);
            Ok::<_, Infallible>(chosen.expect("an unfinished game has a move"))
        };
        let Ok(positions) = opponent.play_against(engine, start, side, rounds, seed, choose);
        positions
    }

    /// One game from each of `starts`.
    pub fn score(self, engine: &Engine, starts: &[Position], seed: u64) -> MatchScore {
        let mut random = Rng::with_seed(seed);
        let games: Vec<_> = starts.iter().map(|&start| (start, random.u32(..))).collect();
        let result = |(start, seed)| {
            MatchScore::of_game(self.game(engine, start, seed).pop().unwrap_or(start), self.side)
        };
        games.into_par_iter().map(result).sum()
    }
}
