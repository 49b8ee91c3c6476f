//! The skills between the whole numbers. They see what is plain, and err by not seeing further.

use crate::engine::eval::score::FORCED;
use crate::engine::search::{Ban, Search, SearchSettings};
use crate::rules::{Move, MoveList, Position, Side};

/// Takes a goat that is offered and offers none, unless it sees that this loses the game.
pub(super) fn choose(
    settings: SearchSettings,
    position: Position,
    moves: &[Move],
    ban: Option<&Ban>,
) -> Option<Move> {
    let is_natural = |legal: &Move| {
        let after = position.play(*legal);
        after.ending().is_some()
            || match position.turn() {
                Side::Tiger => legal.captured().is_some(),
                Side::Goat => after.threatened_goats().is_empty(),
            }
    };
    let natural: MoveList = moves.iter().copied().filter(is_natural).collect();
    let mut search = Search::new(settings).under(ban);
    match search.best_of(position, &natural) {
        Some((chosen, score)) if score > -FORCED || natural.len() == moves.len() => Some(chosen),
        _ => Some(search.best_of(position, moves)?.0),
    }
}
