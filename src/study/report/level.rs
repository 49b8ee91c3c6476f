//! The skill that plays most like the player, judged by the chances that each move gave away. It
//! sees no result and no opponent's name, and is the same with or without the solution.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::games::OwnGame;
use crate::engine::Skill;
use crate::rules::Side;
use crate::study::coach::Chances;

/// The thousandths of the chances at which each class of loss begins. The first is a best move.
const LOSSES: [i16; 7] = [0, 1, 8, 20, 45, 100, 200];
/// Between these chances the game is open. Outside them there is little to lose.
const OPEN: RangeInclusive<i16> = 300..=700;
/// Nine estimates in ten are within this many rungs, divided by the root of the moves.
const SPREAD: f64 = 16.0;
/// With a wider margin than this many rungs, the estimate is a range.
const NARROW: f64 = 1.25;

/// For each side, phase and standing, the rung that a move of each class of loss speaks for.
pub type Votes = [[f64; LOSSES.len()]; 12];

/// What `baghchal fit-level` wrote.
static VOTES: LazyLock<Votes> = LazyLock::new(|| {
    let mut numbers = include_str!("level.txt").split_whitespace().flat_map(str::parse);
    std::array::from_fn(|_| std::array::from_fn(|_| numbers.next().unwrap_or_default()))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub level: Skill,
    /// The lowest and highest likely skill, where the moves are too few to name one.
    pub range: Option<[Skill; 2]>,
    pub moves: usize,
}

impl Estimate {
    /// It stops at skill 3: only the solution could tell that from skill 4.
    pub fn of(games: &[OwnGame]) -> Self {
        let votes = Vec::from_iter(games.iter().flat_map(classes).map(|(row, it)| VOTES[row][it]));
        let count = votes.len().max(1) as f64;
        let (mean, margin) = (votes.iter().sum::<f64>() / count, SPREAD / count.sqrt());
        let skill = |rung: f64| Skill::ALL[rung.round().clamp(0.0, 8.0) as usize];
        let mean = mean.clamp(0.0, 8.0);
        let range = (margin > NARROW).then(|| [mean - margin, mean + margin].map(skill));
        Self { level: skill(mean), range, moves: votes.len() }
    }
}

/// The place in [`Votes`] of each of the player's moves. A forced move says nothing, and nor does
/// a position that has come before.
pub fn classes(own: &OwnGame) -> impl Iterator<Item = (usize, usize)> {
    let mut seen = FxHashSet::default();
    own.plies().filter_map(move |ply| {
        let (position, moves) = (own.game.position_at(ply), own.game.situation_at(ply).moves());
        let chances = |made| Chances::of(position.play(made)).thousandths(position.turn());
        let is_telling = moves.len() > 1 && seen.insert(position);
        let best = is_telling.then(|| moves.into_iter().map(chances).max())??;
        let loss = best - chances(own.game.moves()[ply]);
        let stage =
            2 * usize::from(position.turn() == Side::Tiger) + usize::from(position.in_hand() == 0);
        let standing = usize::from(best >= *OPEN.start()) + usize::from(best > *OPEN.end());
        Some((3 * stage + standing, LOSSES.iter().rposition(|&least| loss >= least).unwrap_or(0)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::game::{Contestant, Pairing, Snapshot};
    use crate::rules::{Position, Rules};

    /// It fails if the skills or the chances change, and `level.txt` is not fitted again.
    #[test]
    fn ten_games_place_a_skill_within_one_rung_and_one_game_gives_a_range() {
        for rung in [0, 2, 3] {
            let game = |seed: u32| {
                let side = [Side::Goat, Side::Tiger][seed as usize % 2];
                let [player, opponent] =
                    [rung, rung + 1].map(|it| Contestant::Skill(Skill::ALL[it]));
                let start = Snapshot { seed, ..Snapshot::of(Position::start(Rules::Five)) };
                let game =
                    Pairing { player, side, opponent, rounds: 70 }.play(&Engine::default(), start);
                OwnGame { game, side: Some(side) }
            };
            let games = Vec::from_iter((0..10).map(game));
            let Estimate { level, range, .. } = Estimate::of(&games);
            assert!(level.quarters().abs_diff(Skill::ALL[rung].quarters()) <= 1, "{rung}: {level}");
            assert!(range.is_none() && Estimate::of(&games[..1]).range.is_some());
        }
    }
}
