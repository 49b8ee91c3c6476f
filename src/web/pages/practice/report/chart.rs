//! The report's picture: a bar for each game, as high as the share of its moves that are marked.

use crate::study::coach::Flaw;
use crate::study::report::{GameSummary, Report};

/// In the picture's own units. Each game's number stands under its bar.
pub(super) const WIDTH: usize = 340;
pub(super) const FLOOR: usize = 100;
const TALLEST: usize = 84;
const WIDEST: usize = 48;

pub(super) struct Bar {
    pub(super) number: usize,
    pub(super) middle: usize,
    pub(super) width: usize,
    /// `None` for a game that was not judged.
    pub(super) percent: Option<usize>,
    /// Where all the marks reach to, and the mistakes alone.
    pub(super) top: usize,
    pub(super) mistakes_top: usize,
}

/// So many in a hundred, rounded.
pub(super) fn percent([part, whole]: [usize; 2]) -> usize {
    (100 * part + whole / 2) / whole.max(1)
}

pub(super) fn bars(report: &Report) -> Vec<Bar> {
    let share = |it: &GameSummary, only: Option<Flaw>| {
        let marks = it.slips().filter(|slip| only.is_none_or(|flaw| flaw == slip.flaw));
        percent([marks.count(), it.moves.len()])
    };
    let summaries = report.games.iter().map(|it| &it.1);
    let most = summaries.clone().map(|it| share(it, None)).max().unwrap_or(0).max(10);
    let step = WIDTH / report.games.len().max(1);
    let bar = |(place, summary): (usize, &GameSummary)| Bar {
        number: place + 1,
        middle: place * step + step / 2,
        width: (step * 3 / 4).min(WIDEST),
        percent: (!summary.moves.is_empty()).then(|| share(summary, None)),
        top: FLOOR - TALLEST * share(summary, None) / most,
        mistakes_top: FLOOR - TALLEST * share(summary, Some(Flaw::Mistake)) / most,
    };
    summaries.enumerate().map(bar).collect()
}
