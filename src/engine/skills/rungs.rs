//! The skills between the whole numbers. They see what is plain, and err by not seeing further.

use crate::engine::eval::score::{FORCED, Score};
use crate::engine::eval::{fitted, heuristic};
use crate::engine::search::{Search, SearchSettings};
use crate::rules::{Move, MoveList, Position, Side, Situation};

/// Sees a threat, but has hardly any taste among quiet moves.
pub(super) const LEARNER: SearchSettings = SearchSettings { noise: 240, ..LOOKOUT };
pub(super) const LOOKOUT: SearchSettings = SearchSettings { nodes: 2_000, plies: 2, ..IMPROVER };
pub(super) const IMPROVER: SearchSettings =
    SearchSettings { nodes: 30_000, plies: 3, noise: 40, ..SearchSettings::REGULAR };

pub(super) fn tactician(side: Side) -> SearchSettings {
    optimist::<224, 2048>(side)
}

pub(super) fn planner(side: Side) -> SearchSettings {
    optimist::<56, 360>(side)
}

pub(super) fn veteran(side: Side) -> SearchSettings {
    optimist::<8, 56>(side)
}

/// Skill 2 with some of the network's judgement: its score divided by `CHANCES` where that favours
/// `side`, and by `DANGERS` where it does not. Players who heed both alike draw nearly every game
/// with their neighbours on the ladder.
fn optimist<const CHANCES: Score, const DANGERS: Score>(side: Side) -> SearchSettings {
    let evaluate = match side {
        Side::Goat => blend::<CHANCES, DANGERS>,
        Side::Tiger => blend::<DANGERS, CHANCES>,
    };
    SearchSettings { evaluate, nodes: 30_000, noise: 8, ..SearchSettings::REGULAR }
}

fn blend<const FOR_GOATS: Score, const FOR_TIGERS: Score>(position: Position) -> Score {
    let judgement = fitted::evaluate(position);
    heuristic::evaluate(position) + judgement / if judgement > 0 { FOR_GOATS } else { FOR_TIGERS }
}

/// Takes a goat that is offered and offers none, unless it sees that this loses the game.
pub(super) fn choose(
    settings: SearchSettings,
    situation: &Situation,
    moves: &[Move],
) -> Option<Move> {
    let natural = natural_moves(situation.position(), moves);
    let mut search = Search::new(settings);
    match search.best_of(situation, &natural) {
        Some((chosen, score)) if score > -FORCED || natural.len() == moves.len() => Some(chosen),
        _ => Some(search.best_of(situation, moves)?.0),
    }
}

/// Those of `moves` that win at once, capture, or for the goats allow no capture.
pub(super) fn natural_moves(position: Position, moves: &[Move]) -> MoveList {
    let is_natural = |mv: &Move| {
        let after = position.play(*mv);
        after.ending().is_some()
            || match position.turn() {
                Side::Tiger => mv.captured().is_some(),
                Side::Goat => after.threatened_goats().is_empty(),
            }
    };
    moves.iter().copied().filter(is_natural).collect()
}
