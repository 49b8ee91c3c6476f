//! What the coach says on the game page: a hint, and a word on the move just played.

use super::written_move;
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::Move;
use crate::study::coach::standing::Prospect;
use crate::study::coach::{Certainty, Effect, Hint};
use crate::web::i18n::{Sentence, say};

/// The move to point out, and what to say of it. `None` when no move is allowed.
pub(in crate::web) fn hint(game: &Game, engine: &Engine) -> Option<(Move, Vec<Sentence>)> {
    Hint::of(game.position(), engine).map(|hint| (hint.best, hint_words(hint)))
}

/// What went wrong with the move after the first `ply`, if it is marked.
pub(in crate::web) fn warning(_game: &Game, _ply: usize, _engine: &Engine) -> Vec<Sentence> {
    Vec::new()
}

fn hint_words(hint: Hint) -> Vec<Sentence> {
    let effect = hint.effect.map(|effect| match effect {
        Effect::WinsNow => say!("hint-wins-now"),
        Effect::Takes(point) => say!("hint-takes", point = point),
        Effect::Saves(point) => say!("hint-saves", point = point),
        Effect::Traps(point) => say!("hint-traps", point = point),
        Effect::Threatens(point) => say!("hint-threatens", point = point),
        Effect::Frees(point) => say!("hint-frees", point = point),
        Effect::CrampsTigers => say!("hint-cramps"),
        Effect::LeavesNoCapture => say!("hint-safe"),
        Effect::GainsRoom => say!("hint-room"),
    });
    let worth = (hint.effect != Some(Effect::WinsNow)).then(|| match hint.worth {
        Certainty::Estimated => say!("hint-estimate"),
        Certainty::Proven { prospect: Prospect::Win, only: true } => say!("hint-only-win"),
        Certainty::Proven { prospect: Prospect::Win, only: false } => say!("hint-win"),
        Certainty::Proven { prospect: Prospect::Draw, only: true } => say!("hint-only-draw"),
        Certainty::Proven { prospect: Prospect::Draw, only: false } => say!("hint-draw"),
        Certainty::Proven { prospect: Prospect::Loss, .. } => say!("hint-lost"),
    });
    [Some(say!("hint-move", made = written_move(hint.best))), effect, worth]
        .into_iter()
        .flatten()
        .collect()
}
