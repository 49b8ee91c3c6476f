//! Which puzzles go on a worksheet.

use super::collection::Selection;
use super::goal::Grade;
use super::judge::Puzzle;
use crate::notation::Keyword;
use crate::study::tactics::Idea;

/// The same choices always give the same puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub theme: Option<Idea>,
    pub grade: Option<Grade>,
    pub count: usize,
    pub seed: u32,
}

impl Worksheet {
    /// Easiest first, and fewer than `count` if no more fit.
    pub fn puzzles(self) -> Vec<Puzzle> {
        let lists = match self.theme {
            Some(idea) => vec![Selection::Theme(idea, None)],
            None => Grade::WORDS.iter().map(|it| Selection::Grade(it.1)).collect(),
        };
        let listed = lists.into_iter().flat_map(Selection::exercises).filter_map(|it| it.puzzle());
        let fits = |it: &Puzzle| self.grade.is_none_or(|grade| it.goal.grade() == grade);
        let mut puzzles = Vec::from_iter(listed.filter(fits));
        // Each puzzle draws its own lot, so that adding one to the lists changes few sheets.
        puzzles.sort_by_cached_key(|it| {
            let pieces = [it.position.goats(), it.position.board().tigers()];
            let draw = |seed: u64, bits| fastrand::Rng::with_seed(seed ^ u64::from(bits)).u64(..);
            pieces.map(|set| set.bits()).into_iter().fold(u64::from(self.seed) << 32, draw)
        });
        puzzles.dedup_by_key(|it| it.position);
        puzzles.truncate(self.count);
        puzzles.sort_by_key(|it| it.goal.lookahead());
        puzzles
    }
}
