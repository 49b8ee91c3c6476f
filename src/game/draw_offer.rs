//! When a game is going nowhere, and a draw may be taken.

use super::Game;
use crate::notation::Keyword;
use crate::rules::Move;

/// Why a draw is on offer. The rules let the game go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawOffer {
    /// A person has faced one position three times.
    Repetition,
    /// [`DrawOffer::ROUNDS`] have passed without a drop or a capture.
    Rounds,
}

impl DrawOffer {
    pub const ROUNDS: usize = 25;
}

impl Keyword for DrawOffer {
    const WORDS: &[(&str, Self)] = &[("repetition", Self::Repetition), ("rounds", Self::Rounds)];
}

impl Game {
    /// The offer, and whether this very board earned it. It stands until a goat is taken.
    pub fn draw_offer(&self) -> Option<(DrawOffer, bool)> {
        let last = self.moves().len();
        let steps = self.moves().iter().rev().take_while(|it| matches!(it, Move::Step { .. }));
        let first = last - steps.count();
        let offer_at = |ply: usize| {
            let position = self.position_at(ply);
            if self.earlier[first..ply].iter().filter(|&&it| it == position).count() >= 2 {
                Some((DrawOffer::Repetition, ply == last))
            } else {
                (ply - first >= 2 * DrawOffer::ROUNDS).then_some((DrawOffer::Rounds, ply == last))
            }
        };
        // The board before the computer's reply is never shown, so it earns nothing.
        let is_shown = |&ply: &usize| !self.snapshot().is_computer(self.position_at(ply).turn());
        (first..=last).filter(is_shown).find_map(offer_at).filter(|_| self.end().is_none())
    }
}
