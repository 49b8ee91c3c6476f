//! Fits and measures the report's estimate of a player's level, on games between neighbours.

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::matches::ROUNDS;
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Position, Rules, Side};
use crate::study::report::level::{CLASSES, GROUP, RUNGS, classes};
use crate::study::report::{Estimate, OwnGame};

/// What a skill's moves count for among those of its neighbours, which evens out rare classes.
const BLUR: f64 = 0.3;

/// Each skill's games, weakest first. Its side is known, and its opponent is not.
pub(crate) struct Ladder(Vec<Vec<OwnGame>>);

/// A line for each game between neighbours up to skill 3: the rungs of its goats and its tigers,
/// from 0, and its code.
pub(crate) fn ladder_games(rules: Rules, each: u32, seed: u64) -> Vec<String> {
    let (engine, mut random) = (Engine::default(), Rng::with_seed(seed));
    let pairs = (0..each).flat_map(|it| (0..8).map(move |low| [low + it % 2, low + 1 - it % 2]));
    let play = |([goats, tigers], seed): ([u32; 2], u32)| {
        let [player, opponent] =
            [goats, tigers].map(|it| Contestant::Skill(Skill::ALL[it as usize]));
        let pairing = Pairing { player, side: Side::Goat, opponent, rounds: ROUNDS };
        let game = pairing.play(&engine, Snapshot { seed, ..Snapshot::of(Position::start(rules)) });
        format!("{goats} {tigers} {}", game.code())
    };
    Vec::from_iter(pairs.map(|it| (it, random.u32(..)))).into_par_iter().map(play).collect()
}

impl Ladder {
    /// `None` unless every line is one that [`ladder_games`] could write, and every skill has a game.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut games = vec![Vec::new(); RUNGS];
        for line in text.lines() {
            let game = Game::from_code(line.rsplit(' ').next()?).ok()?.0;
            for (rung, side) in line.split(' ').zip([Side::Goat, Side::Tiger]) {
                let own = OwnGame { game: game.clone(), side: Some(side) };
                games.get_mut(rung.parse::<usize>().ok()?)?.push(own);
            }
        }
        games.iter().all(|it| !it.is_empty()).then_some(Self(games))
    }

    /// For each rung, the log of each class's share of its group.
    pub(crate) fn fit(&self) -> Vec<[f64; CLASSES]> {
        let mut counts = vec![[1.0; CLASSES]; RUNGS];
        for (rung, games) in self.0.iter().enumerate() {
            for class in games.iter().flat_map(classes).flatten() {
                for (other, row) in counts.iter_mut().enumerate() {
                    row[class] += [1.0, BLUR].get(rung.abs_diff(other)).unwrap_or(&0.0);
                }
            }
        }
        for group in counts.as_flattened_mut().chunks_mut(GROUP) {
            let total: f64 = group.iter().sum();
            group.iter_mut().for_each(|count| *count = (*count / total).ln());
        }
        counts
    }

    /// For reports of `size` games that share none: how many there are, how many name the right
    /// skill, how many are within one rung, how many give a range, and how many of those hold it.
    pub(crate) fn measure(&self, size: usize) -> [usize; 5] {
        let mut counts = [0; 5];
        for (games, skill) in self.0.iter().zip(Skill::ALL) {
            for Estimate { level, range, .. } in games.chunks_exact(size).map(Estimate::of) {
                let miss = level.quarters().abs_diff(skill.quarters());
                let holds = range.is_some_and(|[low, high]| (low..=high).contains(&skill));
                let facts = [true, miss == 0, miss <= 1, range.is_some(), holds];
                counts.iter_mut().zip(facts).for_each(|(count, it)| *count += usize::from(it));
            }
        }
        counts
    }
}
