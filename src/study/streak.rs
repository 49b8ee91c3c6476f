//! A run of puzzles that get harder.

use fastrand::Rng;

use super::puzzle::Exercise;

/// What `baghchal rank-puzzles` wrote: each puzzle and the skill that solves it, easiest first.
const RANKED: &str = include_str!("streak.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    pub seed: u32,
    pub solved: u32,
}

impl Streak {
    pub const LENGTH: u32 = 50;

    /// Each puzzle comes from its own stretch of the list, so none comes twice. `None` at the end.
    pub fn puzzle(self) -> Option<Exercise> {
        let stretch = RANKED.lines().count() as u32 / Self::LENGTH;
        let mut random = Rng::with_seed(u64::from(self.seed) << 32 | u64::from(self.solved)).fork();
        let line = RANKED.lines().nth((self.solved * stretch + random.u32(..stretch)) as usize);
        Exercise::read(line.filter(|_| self.solved < Self::LENGTH)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_never_gets_easier_or_repeats_a_puzzle() {
        for seed in 0..5 {
            let place = |solved| {
                let puzzle = Streak { seed, solved }.puzzle()?.to_string();
                let (place, line) =
                    RANKED.lines().enumerate().find(|it| it.1.starts_with(&puzzle))?;
                Some((line.rsplit(' ').next()?.parse::<f32>().ok()?, place))
            };
            let run = Vec::from_iter((0..).map_while(place));
            assert_eq!(run.len(), Streak::LENGTH as usize);
            assert!(run.is_sorted_by(|a, b| a < b) && run[0].0 + 1.0 < run[run.len() - 1].0);
        }
    }
}
