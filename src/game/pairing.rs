//! Seeded games between two players. A skill moves through the turn that the site uses.

use std::fmt;

use fastrand::Rng;
use rayon::prelude::*;

use super::{Game, GameEnd, Player, Snapshot, Turn};
use crate::engine::matches::{MatchScore, yardstick};
use crate::engine::{Engine, Skill};
use crate::rules::{Move, Position, Repeats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Skill(Skill),
    Yardstick,
}

impl fmt::Display for Contestant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Skill(skill) => write!(out, "skill {skill}"),
            Self::Yardstick => out.write_str("yardstick"),
        }
    }
}

impl Contestant {
    /// Its move for the side whose turn it is. `None` when the game is over.
    pub fn choose(self, engine: &Engine, game: &Game) -> Option<Move> {
        let position = game.position();
        match self {
            Self::Skill(skill) => {
                let game = game.clone().played_by(Player::One(position.turn().other()), skill);
                Some(Turn::by_person(game, None).with_reply(engine).reply?.chosen)
            }
            Self::Yardstick => {
                // Inverted, so that its dice are never those of the skill that it plays.
                let mut random = Rng::with_seed(!game.variety()).fork();
                yardstick::best_of(position, game.allowed_moves(), yardstick::PLIES, &mut random)
            }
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
        let mut game = Game::from(Snapshot { seed, ..Snapshot::of(start) });
        let mut positions = vec![start];
        for _ in 0..2 * rounds {
            let chosen = match game.position().turn() == side && game.end().is_none() {
                true => Some(challenger(&positions)?),
                false => self.choose(engine, &game),
            };
            let Some(chosen) = chosen else { break };
            game.push(chosen);
            positions.push(game.position());
        }
        Ok(positions)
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
    /// One game, with the seed and the rule on repeats that `start` has.
    pub fn play(self, engine: &Engine, start: Snapshot) -> Game {
        let mut game = Game::from(start);
        for _ in 0..2 * self.rounds {
            let mover =
                if game.position().turn() == self.side { self.player } else { self.opponent };
            let Some(chosen) = mover.choose(engine, &game) else { break };
            game.push(chosen);
        }
        game
    }

    /// Every position of one game of up to 200 rounds, with repeats allowed.
    pub fn game(self, engine: &Engine, start: Position, seed: u32) -> Vec<Position> {
        let game = self.play(engine, Snapshot { seed, ..Snapshot::of(start) });
        (0..=game.moves().len()).map(|ply| game.position_at(ply)).collect()
    }

    /// One game from each of `starts`, with repeats allowed.
    pub fn score(self, engine: &Engine, starts: &[Position], seed: u64) -> MatchScore {
        self.score_with(Repeats::Allowed, engine, starts, seed)
    }

    pub fn score_with(
        self,
        repeats: Repeats,
        engine: &Engine,
        starts: &[Position],
        seed: u64,
    ) -> MatchScore {
        let mut random = Rng::with_seed(seed);
        let seeded = |&start| Snapshot { seed: random.u32(..), repeats, ..Snapshot::of(start) };
        let result = |start| {
            let winner = self.play(engine, start).end().and_then(GameEnd::winner);
            MatchScore::of_winner(winner, self.side)
        };
        Vec::from_iter(starts.iter().map(seeded)).into_par_iter().map(result).sum()
    }
}
