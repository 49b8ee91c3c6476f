//! The link to a new game like one that has been played.

use super::QueryFields;
use crate::game::{Game, Snapshot};
use crate::notation::HISTORY_LIMIT;

/// The route and the fields of a game from where `game` began, with `change` made to its choices.
pub(in crate::web) fn rematch(
    game: &Game,
    change: impl FnOnce(Snapshot) -> Snapshot,
) -> (&'static str, QueryFields) {
    let first = game.rewound(0);
    let next = change(Snapshot { seed: first.snapshot().seed.wrapping_add(1), ..first.snapshot() });
    // A full history has lost its beginning, and a finished position cannot be played again.
    match !game.reaches_start() && game.moves().len() < HISTORY_LIMIT && first.end().is_none() {
        true => ("/play", QueryFields::game(&next.into())),
        false => ("/new", QueryFields::choices(next)),
    }
}
