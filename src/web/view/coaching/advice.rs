//! On the game page: a hint, and a word on the move just played.

use std::ops::RangeInclusive;

use super::words;
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::{Move, Repeats};
use crate::study::coach::{Certainty, Effect, Hint, Judgement};
use crate::web::i18n::{Sentence, say};
use crate::web::view::{verdict, written_move, written_moves};

/// One move is named in the reason, and a long line needs the review's board.
const LINE_SHOWN: RangeInclusive<usize> = 2..=7;

/// The move to point out, and what to say of it. `None` when no move is allowed.
pub(in crate::web) fn hint(game: &Game, engine: &Engine) -> Option<(Move, Vec<Sentence>)> {
    let hint = Hint::of(game, engine)?;
    let price = hint.price.map(|tactic| {
        let by = written_move(tactic.key_move());
        if hint.is_sacrifice {
            say!("hint-sacrifice", by = by)
        } else {
            say!("hint-price", by = by)
        }
    });
    let certainty = match hint.certainty {
        _ if hint.effect == Effect::WinsNow => None,
        Certainty::Estimated => Some(say!("hint-estimate")),
        Certainty::Wins { only: true, .. } => Some(say!("hint-only-win")),
        Certainty::Wins { moves: Some(moves), .. } => Some(say!("hint-win-in", moves = moves)),
        Certainty::Wins { moves: None, .. } => Some(say!("hint-win")),
        Certainty::Holds { moves } => Some(say!("hint-draw", moves = moves)),
        Certainty::AllHold => None,
        Certainty::Lost => Some(say!("hint-lost")),
    };
    let ignores_ban = game.snapshot().repeats == Repeats::Banned
        && certainty.is_some()
        && hint.certainty != Certainty::Estimated;
    let sentences = [
        Some(say!("hint-move", made = written_move(hint.best))),
        Some(words::effect(hint.effect)),
        price,
        certainty,
        ignores_ban.then(|| say!("ban-ignored")),
    ];
    Some((hint.best, sentences.into_iter().flatten().collect()))
}

/// What went wrong with the move after the first `ply`, if it is marked.
pub(in crate::web) fn warning(game: &Game, ply: usize, engine: &Engine) -> Vec<Sentence> {
    let judgement = Judgement::in_game(game, ply, engine).filter(|it| it.flaw.is_some());
    let Some((critique, judgement)) = judgement.and_then(|it| Some((it.critique(engine)?, it)))
    else {
        return Vec::new();
    };
    let line = LINE_SHOWN.contains(&critique.line.len()).then(|| written_moves(&critique.line));
    let sentences = [
        Some(verdict::mark(&judgement)),
        Some(words::reason(critique.reason)),
        line.map(|moves| say!("coach-line", moves = moves)),
        Some(say!("coach-better", made = written_move(judgement.better[0].legal))),
    ];
    sentences.into_iter().flatten().collect()
}
