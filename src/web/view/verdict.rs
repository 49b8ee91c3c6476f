//! Assessments in words and signs. An estimate is never worded as a proof.

use crate::engine::Assessment;
use crate::rules::{Outcome, Value};
use crate::rules::{Position, Rules, Side};
use crate::study::coach::standing::{Prospect, SURE_LEAD, is_proven, lead, leader, prospect};
use crate::web::i18n::{Sentence, say};

/// `earlier` is how many moves before the assessed position the count starts.
pub(in crate::web) fn verdict(assessment: Assessment, earlier: u16) -> Sentence {
    match assessment {
        Assessment::Proven(Outcome { value: Value::Draw, .. }) => say!("value-draw"),
        Assessment::Proven(Outcome { value: Value::Win(side), plies }) => match plies {
            Some(plies) => say!("value-win-in", side = side, moves = plies + earlier),
            None => say!("value-win", side = side),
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
    pub(in crate::web) fn of(after: Assessment, mover: Side) -> Self {
        let (class, symbol) = match prospect(after, mover) {
            Prospect::Win => ("win", "+"),
            Prospect::Draw => ("draw", "="),
            Prospect::Loss => ("loss", "−"),
        };
        let text = match after {
            Assessment::Proven(Outcome { plies: Some(plies), .. }) => {
                format!("{symbol}{}", plies + 1)
            }
            Assessment::Proven(_) => symbol.to_owned(),
            Assessment::Estimate(_) => {
                let percent = (lead(after, mover) + SURE_LEAD + 10) / (SURE_LEAD / 50);
                format!("{}%", percent.clamp(1, 99))
            }
        };
        Self { class, is_estimate: !is_proven(after), text }
    }
}

/// Why a page holds estimates.
pub(in crate::web) fn estimate_notice(position: Position) -> Sentence {
    match position.rules() {
        Rules::Five => say!("estimate-no-solution"),
        Rules::All => say!("estimate-long-game"),
    }
}

/// What a mistake cost the side that made it.
pub(in crate::web) fn cost(before: Assessment, after: Assessment, mover: Side) -> Sentence {
    match (is_proven(before) && is_proven(after), prospect(before, mover), prospect(after, mover)) {
        (true, Prospect::Win, Prospect::Loss) => say!("cost-win-to-loss"),
        (true, Prospect::Win, _) => say!("cost-win"),
        (true, ..) => say!("cost-draw"),
        (false, Prospect::Win, Prospect::Draw) => say!("cost-likely-win"),
        (false, ..) => say!("cost-likely-draw"),
    }
}
