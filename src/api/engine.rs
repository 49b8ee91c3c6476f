use std::path::Path;

use super::{Error, Move, Position};
use crate::engine::{self, Assessment, Skill};
use crate::rules::Value;
use crate::solution::{Solution, Solver};

/// Exact values and the ten opponents. Threads may share one.
///
/// The default engine has no solution file, and knows only what a search can prove.
#[derive(Default)]
pub struct Engine(engine::Engine);

impl Engine {
    /// An engine that knows the value of every five-capture position, from a solution file.
    ///
    /// ```no_run
    /// use baghchal::{Engine, Position, Rules, Value};
    ///
    /// let engine = Engine::open("solution.bin").or_else(|_| Engine::solve("solution.bin"))?;
    /// assert_eq!(engine.value(Position::start(Rules::Five)), Some(Value::Draw));
    /// # Ok::<(), baghchal::Error>(())
    /// ```
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Solution::open(path.as_ref())
            .map(engine::Engine::with_solution)
            .map(Self)
            .map_err(Error::of)
    }

    /// Writes the solution file, as `baghchal solve` does, and opens it. It takes a minute or two.
    pub fn solve(path: impl AsRef<Path>) -> Result<Self, Error> {
        Solver::new(path.as_ref()).and_then(|solver| solver.run(|_| {})).map_err(Error::of)?;
        Self::open(path)
    }

    /// Who wins with best play, repeats being allowed. It is never an estimate: `None` means
    /// that no sound solution file covers the position, and that a search proved nothing.
    pub fn value(&self, position: Position) -> Option<Value> {
        let searched = || match self.0.analyse(&position.0.into()).position {
            Assessment::Proven(outcome) => Some(outcome),
            _ => None,
        };
        Some(self.0.outcome(position.0).or_else(searched)?.value)
    }

    /// An opponent's move, or `None` if the game is over.
    ///
    /// `skill` is 1 to 3 in steps of 0.25, or 4 for perfect play. Any other number is rounded down
    /// to one of those, or up to 1. Without a solution file, 4 plays as 3. The same `seed` gives
    /// the same move on every machine.
    ///
    /// ```
    /// let position = "b1".parse()?; // The first goat stands beside a tiger.
    /// let reply = baghchal::Engine::default().choose(position, 2.0, 0);
    /// assert!(position.moves().contains(&reply.unwrap()));
    /// # Ok::<(), baghchal::Error>(())
    /// ```
    pub fn choose(&self, position: Position, skill: f32, seed: u64) -> Option<Move> {
        let rung = Skill::ALL.into_iter().rfind(|it| f32::from(it.quarters()) <= 4.0 * skill);
        let reply = self.0.reply(&position.0.into(), rung.unwrap_or(Skill::ALL[0]), seed)?;
        Some(Move::of(reply.chosen))
    }
}
