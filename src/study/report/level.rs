//! The skill that plays most like the player, judged by how much each move gave away. It sees no
//! result and no opponent's name, and is the same with or without the solution.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::games::OwnGame;
use crate::engine::Skill;
use crate::engine::eval::fitted;
use crate::rules::{Position, Side};
use crate::study::coach::Chances;

/// Skills 1 to 3. Only the solution could tell skill 4 from skill 3.
pub const RUNGS: usize = 9;
/// The classes of loss on one scale for one side, and all of them.
pub const GROUP: usize = 7;
pub const CLASSES: usize = GROUP * SCALES.len() * 2;

/// A measure of the goats' prospects, and the losses at which each class after "none" begins.
type Scale = (fn(Position) -> i32, [i32; GROUP - 1]);
const SCALES: [Scale; 2] = [
    (theory, [1, 30, 120, 500, 2000, 6000]),
    (|it| Chances::of(it).thousandths(Side::Goat).into(), [1, 8, 20, 45, 100, 200]),
];

/// The moves of a game are far from independent, so each counts for only this much.
const WEIGHT: f64 = 0.3;
/// With fewer moves the estimate is a range, which leaves out this much likelihood at each end.
const ENOUGH_MOVES: usize = 160;
const TAIL: f64 = 0.1;

/// What `baghchal fit-level` wrote: for each rung, the log of each class's share of its group.
static LOG_SHARES: LazyLock<[[f64; CLASSES]; RUNGS]> = LazyLock::new(|| {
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
    /// The mean of the rungs, each weighted by how likely it was to make these losses.
    pub fn of(games: &[OwnGame]) -> Self {
        let seen = Vec::from_iter(games.iter().flat_map(classes));
        let logs =
            LOG_SHARES.map(|shares| seen.iter().flatten().map(|&it| shares[it]).sum::<f64>());
        let most = logs.into_iter().fold(f64::MIN, f64::max);
        let odds = logs.map(|it| (WEIGHT * (it - most)).exp());
        let below = |rung: usize| odds[..rung].iter().sum::<f64>() / odds.iter().sum::<f64>();
        let mean = (1..RUNGS).map(|rung| 1.0 - below(rung)).sum::<f64>().round() as usize;
        let passing = |share| (1..RUNGS).filter(|&rung| below(rung) < share).count();
        // A few moves can look very sure, but never settle it to less than a rung either way.
        let low = passing(TAIL).min(mean.saturating_sub(1));
        let high = passing(1.0 - TAIL).max(mean + 1).min(RUNGS - 1);
        let range = (seen.len() < ENOUGH_MOVES).then(|| [Skill::ALL[low], Skill::ALL[high]]);
        Self { level: Skill::ALL[mean], range, moves: seen.len() }
    }
}

/// The class of each of the player's moves on each scale. A forced move says nothing, and nor does
/// a position that has come before.
pub fn classes(own: &OwnGame) -> impl Iterator<Item = [usize; SCALES.len()]> {
    let mut seen = FxHashSet::default();
    own.plies().filter_map(move |ply| {
        let (position, moves) = (own.game.position_at(ply), own.game.situation_at(ply).moves());
        let is_tiger = position.turn() == Side::Tiger;
        let class = |scale: usize| {
            let (measure, losses) = SCALES[scale];
            let worth =
                |&made| measure(position.play(made).canonical()) * if is_tiger { -1 } else { 1 };
            let loss = moves.iter().map(worth).max().unwrap_or(0) - worth(&own.game.moves()[ply]);
            GROUP * (2 * scale + usize::from(is_tiger)) + losses.partition_point(|&it| it <= loss)
        };
        (moves.len() > 1 && seen.insert(position)).then(|| std::array::from_fn(class))
    })
}

/// The network's view of the result under best play, on which a won game is beyond any estimate.
fn theory(position: Position) -> i32 {
    match position.winner() {
        Some(Side::Goat) => 20_000,
        Some(Side::Tiger) => -20_000,
        None => fitted::evaluate(position),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Engine;
    use crate::game::{Contestant, Pairing, Snapshot};
    use crate::rules::Rules;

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
