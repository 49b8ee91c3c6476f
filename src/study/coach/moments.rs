//! The few marks that a review leads with.

use super::reason::Reason;
use super::review::Review;
use crate::engine::{Engine, Skill};
use crate::game::{Game, Snapshot};

const MOST_SHOWN: usize = 3;
/// Only so many of the weightiest marks are asked for their level.
const MOST_WEIGHED: usize = 6;

/// Each mark is its ply and its level.
pub struct KeyMoments {
    /// The player's own marks that they could have avoided, the weightiest first.
    pub within_reach: Vec<(usize, Skill)>,
    /// The deciding mistake, if it is not among those, and harder marks where there is room.
    pub others: Vec<(usize, Skill)>,
    pub deciding_level: Option<Skill>,
}

impl KeyMoments {
    /// `choices` says who the player was, and against whom.
    pub fn of(game: &Game, review: &Review, choices: Snapshot, engine: &Engine) -> Self {
        let player = choices.player.side();
        let is_own = |ply: usize| player.is_none_or(|it| it == review.judgements[ply].mover());
        let mut plies = review.marked();
        plies.retain(|&ply| is_own(ply) || Some(ply) == review.decisive);
        plies.truncate(MOST_WEIGHED);
        let marks = review.levels(game, &plies, engine);
        let deciding = marks.first().copied().filter(|it| Some(it.0) == review.decisive);
        let reach = reach(choices);
        let (mut within_reach, mut others): (Vec<_>, Vec<_>) =
            marks.into_iter().partition(|&(ply, level)| {
                is_own(ply)
                    && level <= reach
                    && review.judgements[ply].reason() != Some(&Reason::Deep)
            });
        let kept = usize::from(deciding.is_some_and(|it| others.contains(&it)));
        within_reach.truncate(MOST_SHOWN - kept);
        others.truncate(MOST_SHOWN - within_reach.len());
        Self { within_reach, others, deciding_level: deciding.map(|it| it.1) }
    }
}

/// What the player can be asked to see: up to two rungs above their opponent, short of skill 3.
pub fn reach(choices: Snapshot) -> Skill {
    let opponent = choices.player.side().map_or(Skill::Regular, |_| choices.skill);
    let within = |it: &Skill| it.quarters() <= opponent.quarters() + 2 && *it < Skill::Expert;
    Skill::ALL.into_iter().rfind(within).unwrap_or(opponent)
}
