//! Games won, drawn and lost.

use std::iter::Sum;
use std::ops::Add;

use crate::rules::{Position, Side};

/// A game that is undecided after so many rounds counts as a draw.
pub const ROUNDS: u32 = 70;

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
        Self::of_winner(last.winner(), side)
    }

    /// One game that `winner` won, or nobody did, for the player of `side`.
    pub fn of_winner(winner: Option<Side>, side: Side) -> Self {
        match winner {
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
