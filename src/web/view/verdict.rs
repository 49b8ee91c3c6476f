//! Values in words and signs. An estimate is never worded as a proof.

use crate::engine::{Assessment, PerfectPlay};
use crate::rules::{Outcome, Repeats, Side, Value};
use crate::study::coach::standing::{Prospect, is_proven, leader, prospect, winners_moves};
use crate::study::coach::{Candidate, Flaw, Judgement};
use crate::web::i18n::{Sentence, say};

/// A drawn move that falls so many points short of the best is shown as a poor one.
const POOR_PERCENT: u8 = 8;

pub(in crate::web) fn verdict(assessment: Assessment, repeats: Repeats) -> Sentence {
    match assessment {
        Assessment::Proven(Outcome { value: Value::Draw, .. }) => say!("value-draw"),
        Assessment::Proven(Outcome { value: Value::Win(side), plies }) => match plies {
            // Under the ban a length is only the most that the win can take.
            Some(plies @ 3..) if repeats == Repeats::Banned => {
                say!("value-win-within", side = side, moves = winners_moves(plies))
            }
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
            Prospect::Draw => (if is_poor { "draw poor" } else { "draw" }, format!("{percent}%")),
            Prospect::Loss => ("loss", format!("−{length}")),
        };
        Self { class, is_estimate: !is_proven(candidate.after), text }
    }
}

/// Why a page holds estimates.
pub(in crate::web) fn estimate_notice(perfect_play: PerfectPlay, repeats: Repeats) -> Sentence {
    match perfect_play {
        PerfectPlay::Available if repeats == Repeats::Banned => say!("estimate-ban"),
        PerfectPlay::OtherRules => say!("estimate-long-game"),
        PerfectPlay::Coming => say!("estimate-coming"),
        PerfectPlay::Available | PerfectPlay::Unavailable => say!("estimate-unavailable"),
    }
}

/// The result after a move that does not change it, for the side that made it.
pub(in crate::web) fn kept(judgement: &Judgement) -> Sentence {
    match prospect(judgement.played.after, judgement.mover()) {
        _ if !judgement.is_exact() => say!("kept-estimate"),
        Prospect::Win => say!("kept-win"),
        Prospect::Draw => say!("kept-draw"),
        Prospect::Loss => say!("kept-loss"),
    }
}

/// What a mistake cost the side that made it.
pub(in crate::web) fn cost(judgement: &Judgement) -> Option<Sentence> {
    let [before, after] =
        [judgement.before, judgement.played.after].map(|it| prospect(it, judgement.mover()));
    Some(match (judgement.flaw()?, judgement.is_exact(), before, after) {
        (Flaw::Inaccuracy, ..) => return None,
        (_, true, Prospect::Win, Prospect::Loss) => say!("cost-win-to-loss"),
        (_, true, Prospect::Win, _) => say!("cost-win"),
        (_, true, ..) => say!("cost-draw"),
        (_, false, Prospect::Win, Prospect::Draw) => say!("cost-likely-win"),
        (_, false, _, Prospect::Loss) if is_proven(judgement.played.after) => say!("cost-loses"),
        (_, false, ..) => say!("cost-likely-draw"),
    })
}
