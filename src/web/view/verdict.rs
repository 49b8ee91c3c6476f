//! Values and marks in words and signs. An estimate is never worded as a proof.

use super::written_move;
use crate::engine::{Assessment, PerfectPlay};
use crate::rules::{Outcome, Side, Value};
use crate::study::coach::standing::{Prospect, is_proven, leader, prospect, winners_moves};
use crate::study::coach::{Candidate, Flaw, Judgement};
use crate::web::i18n::{Sentence, say};

/// A drawn move that falls so many points short of the best is shown as a poor one.
const POOR_PERCENT: u8 = 8;
const POOR: &str = "draw poor";

pub(in crate::web) fn verdict(assessment: Assessment) -> Sentence {
    match assessment {
        Assessment::Proven(Outcome { value: Value::Draw, .. }) => say!("value-draw"),
        Assessment::Proven(Outcome { value: Value::Win(side), plies }) => match plies {
            Some(plies @ 1..) => say!("value-win-in", side = side, moves = winners_moves(plies)),
            _ => say!("value-win", side = side),
        },
        Assessment::Estimate(_) => match leader(assessment) {
            Some(side) => say!("value-likely-win", side = side),
            None => say!("value-likely-draw"),
        },
    }
}

/// A move's value for the side that makes it, short enough to sit on a point.
#[derive(Clone)]
pub(in crate::web) struct Sign {
    pub(in crate::web) class: &'static str,
    pub(in crate::web) is_estimate: bool,
    pub(in crate::web) text: String,
}

impl Sign {
    pub(in crate::web) fn of(candidate: &Candidate, best: &Candidate, mover: Side) -> Self {
        let percent = candidate.chances.percent(mover);
        let length = match candidate.after {
            Assessment::Proven(Outcome { plies: Some(plies), .. }) => {
                winners_moves(plies + 1).to_string()
            }
            Assessment::Proven(_) => String::new(),
            Assessment::Estimate(_) => "?".into(),
        };
        let is_poor = percent + POOR_PERCENT <= best.chances.percent(mover);
        let (class, text) = match prospect(candidate.after, mover) {
            Prospect::Win => ("win", format!("+{length}")),
            Prospect::Draw => (if is_poor { POOR } else { "draw" }, format!("{percent}%")),
            Prospect::Loss => ("loss", format!("−{length}")),
        };
        Self { class, is_estimate: !is_proven(candidate.after), text }
    }

    pub(in crate::web) fn is_poor(&self) -> bool {
        self.class == POOR
    }
}

/// Why a page holds estimates.
pub(in crate::web) fn estimate_notice(perfect_play: PerfectPlay) -> Sentence {
    match perfect_play {
        PerfectPlay::OtherRules => say!("estimate-long-game"),
        PerfectPlay::Coming => say!("estimate-coming"),
        PerfectPlay::Available | PerfectPlay::Unavailable => say!("estimate-unavailable"),
    }
}

/// A move with its mark, such as "b1 is an inaccuracy."
pub(in crate::web) fn mark(judgement: &Judgement) -> Sentence {
    let made = written_move(judgement.played.legal);
    match judgement.flaw {
        Some(Flaw::Mistake) if judgement.is_exact() => say!("mark-mistake", made = made),
        Some(Flaw::Mistake) => say!("mark-likely-mistake", made = made),
        Some(_) => say!("mark-inaccuracy", made = made),
        None if !judgement.is_sacrifice => say!("mark-none", made = made),
        None if judgement.is_exact() => say!("mark-sacrifice", made = made),
        None => say!("mark-likely-sacrifice", made = made),
    }
}

/// What a flawed move cost the side that made it.
pub(in crate::web) fn cost(judgement: &Judgement) -> Option<Sentence> {
    let [before, after] =
        [judgement.before, judgement.played.after].map(|it| prospect(it, judgement.mover()));
    Some(match (judgement.flaw?, judgement.is_exact(), before, after) {
        (Flaw::Mistake, true, Prospect::Win, Prospect::Loss) => say!("cost-win-to-loss"),
        (Flaw::Mistake, true, Prospect::Win, _) => say!("cost-win"),
        (Flaw::Mistake, true, ..) => say!("cost-draw"),
        (Flaw::Mistake, false, Prospect::Win, Prospect::Draw) => say!("cost-likely-win"),
        (Flaw::Mistake, false, ..) => say!("cost-likely-draw"),
        (Flaw::GivesGoat, ..) => say!("cost-goat"),
        (Flaw::MissesGoat, ..) => say!("cost-missed-goat"),
        (Flaw::MissesWin, ..) => say!("cost-missed-win"),
        (Flaw::CostsChances, ..) => say!("cost-chances"),
    })
}
