//! The review's graph: the chances, with the value, the captures and the marks upon them.

use std::fmt::Write;

use crate::game::Game;
use crate::rules::Side;
use crate::study::coach::standing::leader;
use crate::study::coach::{Chances, Flaw, Review};
use crate::web::i18n::{Sentence, say};

/// In the graph's own units. The chances keep clear of a band at the top and one at the bottom.
pub(super) const WIDTH: usize = 400;
pub(super) const HEIGHT: usize = 130;
const BAND: usize = 12;

pub(super) struct ChancesGraph {
    /// The corners of the line, as SVG points. The goats lead above the middle.
    pub(super) line: String,
    /// SVG paths: a bar on a side's edge wherever that side is winning, and a cross for each capture.
    pub(super) wins: String,
    pub(super) captures: String,
    /// Each mark's place, radius and class.
    pub(super) dots: Vec<((usize, usize), u8, &'static str)>,
    pub(super) key: Sentence,
    pub(super) rounds: Sentence,
}

impl ChancesGraph {
    /// With a dot for each of `marked`. `None` before the first move.
    pub(super) fn of(game: &Game, review: &Review, marked: &[usize]) -> Option<Self> {
        let plies = review.judgements.len();
        let last_round = game.round_at(plies.checked_sub(1)?);
        let place = |ply: usize| {
            let tigers = Chances::of(game.position_at(ply)).thousandths(Side::Tiger) as usize;
            (ply * WIDTH / plies, BAND + tigers * (HEIGHT - 2 * BAND) / Chances::ALL as usize)
        };
        let (mut wins, mut captures, mut ply) = (String::new(), String::new(), 0);
        for run in
            review.judgements.chunk_by(|a, b| leader(a.played.after) == leader(b.played.after))
        {
            if let Some(side) = leader(run[0].played.after) {
                let y = if side == Side::Goat { BAND / 3 } else { HEIGHT - BAND / 3 };
                write!(wins, "M{} {y}H{}", place(ply + 1).0, place(ply + run.len()).0 + 1).ok()?;
            }
            ply += run.len();
        }
        for ply in (0..plies).filter(|&ply| game.moves()[ply].captured().is_some()) {
            write!(captures, "M{} {}m-4-4 8 8m0-8-8 8", place(ply + 1).0, HEIGHT / 2 - 12).ok()?;
        }
        let dot = |&ply: &usize| match review.judgements[ply].flaw() {
            _ if Some(ply) == review.decisive => (place(ply + 1), 7, "decisive"),
            Some(Flaw::Mistake) => (place(ply + 1), 5, "mistake"),
            _ => (place(ply + 1), 4, "inaccuracy"),
        };
        Some(Self {
            line: (0..=plies).map(place).map(|(x, y)| format!("{x},{y} ")).collect(),
            wins,
            captures,
            dots: marked.iter().map(dot).collect(),
            key: if review.is_exact() { say!("graph-won") } else { say!("graph-likely-won") },
            rounds: say!("review-rounds", first = game.round_at(0), last = last_round),
        })
    }
}
