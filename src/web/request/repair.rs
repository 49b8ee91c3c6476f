//! Saves a game whose link has one bad field, by trying what that field might have been.

use super::{BadField, Fields};
use crate::rules::GOATS;
use crate::web::i18n::{Sentence, say};

/// Of more guesses than this, only the first is offered.
const MOST_OFFERED: usize = 3;

/// The request with one field changed or left out.
pub(super) struct Repair {
    pub(super) fields: Fields,
    name: &'static str,
    value: Option<String>,
    fit: Fit,
}

/// How well the link's moves bear a guess out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    MovesLost,
    MovesKept,
    WholeGame,
}

impl Repair {
    pub(super) fn label(&self) -> Sentence {
        match &self.value {
            None => say!("problem-go-on"),
            Some(value) => say!("problem-go-on-with", field = self.name, text = value.as_str()),
        }
    }
}

/// The field that is really at fault, and the best guesses that `is_sound` accepts.
pub(super) fn repair(
    fields: &Fields,
    bad: BadField,
    is_sound: impl Fn(&Fields) -> bool,
) -> (BadField, Vec<Repair>) {
    let attempt = |name, value: Option<String>| {
        let fields = fields.replacing(name, value.clone());
        (fields.has("boardarray") && is_sound(&fields)).then(|| Repair {
            fit: fit(&fields),
            fields,
            name,
            value,
        })
    };
    // The goats taken are checked last, against the board and the round.
    let accomplice = matches!(bad.name, "round" | "boardarray").then_some("goatstaken");
    let mut repairs = Vec::new();
    for name in [bad.name].into_iter().chain(accomplice) {
        let guessed = || guesses(name).into_iter().filter_map(|it| attempt(name, Some(it)));
        repairs.extend(attempt(name, None).map_or_else(|| guessed().collect(), |it| vec![it]));
    }
    let best = repairs.iter().map(|it| it.fit).max();
    repairs.retain(|it| Some(it.fit) == best);
    if repairs.len() > MOST_OFFERED {
        repairs.truncate(1);
    }
    let bad = match &repairs[..] {
        [Repair { name, value: Some(taken), fit: Fit::WholeGame, .. }] if *name != bad.name => {
            BadField::new(name, say!("taken-must-be", text = taken.as_str()))
        }
        _ => bad,
    };
    (bad, repairs)
}

fn guesses(name: &str) -> Vec<String> {
    match name {
        "player" | "turn" => vec!["G".into(), "T".into()],
        "skill" => vec!["1".into(), "2".into(), "3".into()],
        "goatstaken" => (0..=GOATS).map(|taken| taken.to_string()).collect(),
        _ => Vec::new(),
    }
}

fn fit(fields: &Fields) -> Fit {
    match fields.game() {
        Ok(sent) if sent.is_history_dropped() => Fit::MovesLost,
        Ok(sent) if sent.game.reaches_start() => Fit::WholeGame,
        _ => Fit::MovesKept,
    }
}
