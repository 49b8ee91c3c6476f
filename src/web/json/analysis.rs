//! An analysis as JSON.

use serde::Serialize;

use crate::engine::{Analysis, Assessment};
use crate::notation::Keyword;
use crate::rules::Outcome;
use crate::study::coach::standing::is_exact;

#[derive(Serialize)]
pub(crate) struct AnalysisJson {
    exact: bool,
    #[serde(flatten)]
    position: ValueJson,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    #[serde(rename = "move")]
    name: String,
    #[serde(flatten)]
    after: ValueJson,
}

/// Only what is proven; an estimate is all nulls.
#[derive(Serialize)]
struct ValueJson {
    value: Option<&'static str>,
    plies: Option<u16>,
}

impl From<Assessment> for ValueJson {
    fn from(assessment: Assessment) -> Self {
        let Assessment::Proven(Outcome { value, plies }) = assessment else {
            return Self { value: None, plies: None };
        };
        Self { value: Some(value.word()), plies }
    }
}

impl From<&Analysis> for AnalysisJson {
    fn from(analysis: &Analysis) -> Self {
        let moves = analysis
            .moves
            .iter()
            .map(|&(legal, after)| MoveJson { name: legal.to_string(), after: after.into() });
        Self {
            exact: is_exact(analysis),
            position: analysis.position.into(),
            moves: moves.collect(),
        }
    }
}
