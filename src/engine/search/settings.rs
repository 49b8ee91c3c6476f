//! The ways in which the search is used: what it judges by, how far it looks, and what it likes.

use crate::engine::eval::score::{FORCED, INFINITE, Score};
use crate::engine::eval::{fitted, heuristic};
use crate::rules::Position;

const DEEPEST: u8 = 60;
/// The noise of a restless player rises for so many rounds, from the first of sliding.
const RESTLESS_ROUNDS: u32 = 12;

#[derive(Clone, Copy)]
pub(in crate::engine) struct SearchSettings {
    /// The goats' score in a canonical position of an unfinished game.
    pub(in crate::engine) evaluate: fn(Position) -> Score,
    pub(in crate::engine) nodes: u32,
    pub(in crate::engine) plies: u8,
    /// Whether unpromising moves are searched less deeply.
    pub(in crate::engine) selective: bool,
    /// The most that a move gains by coming early in the list. It varies the games, and
    /// breaks the cycles that a player with no memory would fall into.
    pub(in crate::engine) noise: Score,
    /// It looks no deeper once it has proved a score of this size.
    pub(in crate::engine) enough: Score,
}

impl SearchSettings {
    pub(in crate::engine) const REGULAR: Self = Self {
        evaluate: heuristic::evaluate,
        nodes: 100_000,
        plies: 4,
        selective: false,
        noise: 3,
        enough: INFINITE,
    };

    pub(in crate::engine) const EXPERT: Self = Self { noise: 200, ..Self::study(200_000) };

    /// The network misjudges how far off a long win is, and only depth makes up for that.
    pub(in crate::engine) const EXPERT_FINISHING: Self = Self { nodes: 800_000, ..Self::EXPERT };

    /// Is given only moves that keep the value.
    pub(in crate::engine) const PERFECT: Self = Self { nodes: 250_000, ..Self::EXPERT };

    /// No draw is safe under the ban on repeats, so depth decides the game.
    pub(in crate::engine) const PERFECT_UNDER_BAN: Self = Self { nodes: 500_000, ..Self::EXPERT };

    pub(in crate::engine) const fn study(nodes: u32) -> Self {
        Self {
            evaluate: fitted::evaluate,
            nodes,
            plies: DEEPEST,
            selective: true,
            noise: 0,
            enough: INFINITE,
        }
    }

    /// For a side that is ahead in sliding. It cannot remember what it has tried, so its choice
    /// loosens by `step` from round to round, and then tightens again.
    pub(in crate::engine) fn restless(self, round: u32, step: Score) -> Self {
        Self {
            noise: self.noise + step * (round.wrapping_add(3) % RESTLESS_ROUNDS) as Score,
            ..self
        }
    }

    /// Under the ban on repeats, where the solution ends the lines that it proves.
    pub(super) fn with_solution(self) -> Self {
        let enough = if self.enough == INFINITE { FORCED } else { self.enough };
        Self { evaluate: |it| fitted::evaluate_under_ban(it).0, enough, ..self }
    }
}
