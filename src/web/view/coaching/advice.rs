//! On the game page: a hint in two steps, and a word on the move just played.

use super::marks::{self, advice, look_for, price};
use super::proofs::{claiming, forces, moves, numbered, pattern};
use crate::engine::Engine;
use crate::game::Game;
use crate::rules::{Move, Round, Side};
use crate::study::coach::standing::{plies, winners_moves};
use crate::study::coach::{Certainty, Hint, Judgement, Purpose, Reason};
use crate::study::tactics::Proof;
use crate::web::i18n::{Sentence, say};
use crate::web::view::{Numbering, written_move};

/// The first half of a hint: what `side` should look for. It names no move.
pub(in crate::web) fn nudge(hint: &Hint, side: Side) -> Vec<Sentence> {
    match &hint.purpose {
        Purpose::Forced => vec![say!("nudge-forced")],
        _ if is_doomed(hint) => vec![say!("hint-doomed")],
        _ if hint.certainty == Certainty::Lost => vec![say!("nudge-resists")],
        Purpose::Forces(proof) => {
            vec![claiming(say!("nudge-chance"), proof), look_for(proof.idea(), side)]
        }
        Purpose::Saves(goats) => vec![say!("nudge-saves", count = goats.len())],
        // The danger arises only after a wrong move, so its pattern is not on the board to be found.
        Purpose::Prevents(proof) => {
            let goes = hint.price.is_some().then(|| say!("nudge-goat-goes"));
            let danger = [claiming(say!("nudge-danger"), proof), say!("nudge-test")];
            goes.into_iter().chain(danger).collect()
        }
        &Purpose::Follows(rule) => {
            let warning = hint.exception.map(|_| say!("nudge-exception"));
            [advice(rule, "-nudge")].into_iter().chain(warning).collect()
        }
        Purpose::Deep => vec![say!("nudge-deep")],
        Purpose::Resists(_) => vec![say!("nudge-resists")],
        Purpose::Waits if hint.price.is_some() => vec![say!("nudge-gives")],
        Purpose::Waits => vec![say!("nudge-waits")],
    }
}

/// Whether even the best move lets the opponent win at once.
fn is_doomed(hint: &Hint) -> bool {
    hint.certainty == Certainty::Lost && plies(hint.after) == Some(1)
}

/// The claim, its moves, and then its pattern.
fn shown(proof: &Proof, round: Round) -> Vec<Sentence> {
    let mut sentences = forces(proof, round);
    sentences.splice(1..1, moves(proof, round));
    sentences
}

/// What the hinted move of `game` is for.
fn purpose(hint: &Hint, game: &Game) -> Vec<Sentence> {
    let round = game.snapshot().round;
    match &hint.purpose {
        Purpose::Forced => vec![say!("purpose-forced")],
        Purpose::Forces(_) if game.situation().play(hint.best).winner().is_some() => {
            vec![say!("purpose-wins")]
        }
        Purpose::Saves(goats) if hint.price.is_some() => {
            vec![say!("purpose-saves-for-now", goats = *goats)]
        }
        Purpose::Saves(goats) => vec![say!("purpose-saves", goats = *goats, count = goats.len())],
        Purpose::Forces(proof) => shown(proof, round),
        Purpose::Prevents(proof) => {
            let made = numbered(proof, round, 0);
            let lead = match hint.certainty {
                Certainty::Lost => say!("purpose-delays", made = made),
                _ => say!("purpose-prevents", made = made),
            };
            [Some(claiming(lead, proof)), moves(proof, round), pattern(proof, round)]
                .into_iter()
                .flatten()
                .collect()
        }
        &Purpose::Follows(rule) => {
            let count = rule.count(game.position(), hint.best);
            let counted = marks::attacked(rule, game.position(), hint.best)
                .unwrap_or_else(|| advice(rule, "-purpose").with("count", count));
            let warning = hint.exception.map(|it| marks::exception(rule, game.position(), it));
            [counted, say!("reason-advice"), advice(rule, "")].into_iter().chain(warning).collect()
        }
        Purpose::Deep => vec![say!("purpose-deep")],
        &Purpose::Resists(answers) => {
            let length =
                plies(hint.after).map(|it| say!("purpose-longest", moves = winners_moves(it)));
            let hope = answers.filter(|[keeping, all]| keeping < all);
            let hope =
                hope.map(|[keeping, all]| say!("purpose-hope", wrong = all - keeping, all = all));
            length.into_iter().chain(hope).collect()
        }
        Purpose::Waits if hint.price.is_some() => Vec::new(),
        Purpose::Waits => vec![say!("purpose-waits")],
    }
}

/// The second half: the move, what it is for, and how much hangs on it.
pub(in crate::web) fn hint(hint: &Hint, game: &Game) -> Vec<Sentence> {
    let certainty = match hint.certainty {
        Certainty::Wins { moves: Some(1), .. } | Certainty::AllHold => None,
        Certainty::Estimated => Some(say!("hint-estimate")),
        Certainty::Wins { only: true, .. } => Some(say!("hint-only-win")),
        Certainty::Wins { moves: Some(moves), .. } => Some(say!("hint-win-in", moves = moves)),
        Certainty::Wins { moves: None, .. } => Some(say!("hint-win")),
        Certainty::Holds { moves } => Some(say!("hint-draw", moves = moves)),
        Certainty::Lost => Some(say!("hint-lost")),
    };
    let made = written_move(hint.best);
    let certainty = certainty.map(|it| it.with("made", made.clone()));
    let lost_by = hint.lost_at.map(|ply| {
        let numbering = Numbering::new(game.round_at(ply), game.position().turn());
        say!("hint-lost-by", made = numbering.name(0, game.moves()[ply]))
    });
    let cost = hint.price.iter().flat_map(|it| price(it, game.snapshot().round, hint.after, false));
    let named = [say!("hint-move", made = made)];
    let after = game.situation().play(hint.best);
    let wins = |&it: &Move| after.play(it).winner() == Some(after.turn());
    if let Some(finish) = after.moves().into_iter().find(wins).filter(|_| is_doomed(hint)) {
        let by = Numbering::new(game.snapshot().round, game.position().turn()).name(1, finish);
        return named.into_iter().chain([say!("hint-finish", by = by)]).chain(lost_by).collect();
    }
    named
        .into_iter()
        .chain(purpose(hint, game))
        .chain(cost)
        .chain(certainty)
        .chain(lost_by)
        .collect()
}

/// What went wrong with the move after the first `ply`, or why a goat could not be helped.
/// Also whether the move is marked.
pub(in crate::web) fn warning(game: &Game, ply: usize, engine: &Engine) -> (Vec<Sentence>, bool) {
    let Some(judgement) = Judgement::in_game(game, ply, engine) else { return Default::default() };
    let round = game.round_at(ply);
    let falls = game.moves().get(ply + 1).filter(|it| it.captured().is_some());
    let Some(critique) = &judgement.critique else {
        return (
            if judgement.played.hangs_goat() {
                marks::unmarked(&judgement, round, falls.copied())
            } else {
                Vec::new()
            },
            false,
        );
    };
    let mut sentences = vec![marks::mark(&judgement)];
    // "Find the better move" comes next, and may set this very position.
    if game.end().is_some() {
        return (sentences, true);
    }
    match &critique.reason {
        Reason::Proof(proof) => sentences.extend(shown(proof, round)),
        _ => sentences.extend(marks::reason(&judgement, round, false)),
    }
    // The goat in the tigers' mouth is the plainest news, so it is never left out.
    let is_told = matches!(&critique.reason, Reason::Proof(it) if it.line.get(1) == falls);
    if let Some(&jump) = falls.filter(|_| !is_told) {
        let numbering = Numbering::new(round, judgement.mover());
        let [made, by] =
            [(0, judgement.played.made), (1, jump)].map(|it| numbering.name(it.0, it.1));
        sentences.insert(1, say!("gift", made = made, by = by));
    }
    sentences.extend(marks::better(&judgement, round, false));
    (sentences, true)
}
