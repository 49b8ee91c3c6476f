//! Fits and measures the report's estimate of a player's level, on games between neighbours.

use fastrand::Rng;
use rayon::prelude::*;

use crate::engine::matches::ROUNDS;
use crate::engine::{Engine, Skill};
use crate::game::{Contestant, Game, Pairing, Snapshot};
use crate::rules::{Position, Rules, Side};
use crate::study::report::level::{Votes, classes};
use crate::study::report::{Estimate, OwnGame};

const CLASSES: usize = size_of::<Votes>() / size_of::<f64>();
/// For each skill, the reports of ten games that the fit draws.
const REPORTS: usize = 300;
/// Keeps the votes of rare moves small.
const RIDGE: f64 = 2e-5;
const SWEEPS: usize = 500;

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
        let mut games = vec![Vec::new(); 9];
        for line in text.lines() {
            let game = Game::from_code(line.rsplit(' ').next()?).ok()?.0;
            for (rung, side) in line.split(' ').zip([Side::Goat, Side::Tiger]) {
                let own = OwnGame { game: game.clone(), side: Some(side) };
                games.get_mut(rung.parse::<usize>().ok()?)?.push(own);
            }
        }
        games.iter().all(|it| !it.is_empty()).then_some(Self(games))
    }

    /// Least squares, such that a greater loss never speaks for a higher rung. The unknowns are the
    /// steps from each class of loss to the next.
    pub(crate) fn fit(&self) -> Votes {
        let (mut votes, mut random) = (Votes::default(), Rng::with_seed(1));
        let width = votes[0].len();
        let (mut products, mut targets) = (vec![[0.0; CLASSES]; CLASSES], [0.0; CLASSES]);
        for (rung, games) in self.0.iter().enumerate() {
            let games = Vec::from_iter(games.iter().map(|it| Vec::from_iter(classes(it))));
            for _ in 0..REPORTS {
                let drawn = (0..10).flat_map(|_| &games[random.u32(..games.len() as u32) as usize]);
                let (moves, mut shares) = (Vec::from_iter(drawn), [0.0; CLASSES]);
                for step in moves.iter().flat_map(|(row, class)| row * width..=row * width + class)
                {
                    shares[step] += 1.0 / moves.len() as f64;
                }
                for (step, share) in shares.iter().enumerate() {
                    targets[step] += share * (rung as f64 - 4.0);
                    products[step].iter_mut().zip(shares).for_each(|(sum, it)| *sum += share * it);
                }
            }
        }
        let (mut steps, ridge) = ([0.0; CLASSES], RIDGE * (REPORTS * self.0.len()) as f64);
        for step in (0..SWEEPS).flat_map(|_| 0..CLASSES) {
            steps[step] = 0.0;
            let others: f64 = products[step].iter().zip(steps).map(|(a, b)| a * b).sum();
            let best = (targets[step] - others) / (products[step][step] + ridge);
            steps[step] = if step % width == 0 { best } else { best.min(0.0) };
        }
        for (row, steps) in votes.iter_mut().zip(steps.chunks(width)) {
            *row = std::array::from_fn(|class| 4.0 + steps[..=class].iter().sum::<f64>());
        }
        votes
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
