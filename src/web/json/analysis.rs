//! An analysis as JSON.

use serde::Serialize;

use crate::engine::{Assessment, Engine};
use crate::notation::Keyword;
use crate::rules::{Move, Outcome, Situation};
use crate::study::coach::{Candidate, Chances, Exploration};

#[derive(Serialize)]
pub(crate) struct AnalysisJson {
    exact: bool,
    #[serde(flatten)]
    position: ValueJson,
    moves: Vec<MoveJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<String>>,
}

/// A move, and what the position after it is worth.
#[derive(Serialize)]
pub(in crate::web) struct MoveJson {
    #[serde(rename = "move")]
    name: String,
    #[serde(flatten)]
    after: ValueJson,
}

/// An estimate has no `value` and no `plies`.
#[derive(Serialize)]
struct ValueJson {
    value: Option<&'static str>,
    plies: Option<u16>,
    chances: Chances,
}

impl ValueJson {
    fn new(assessment: Assessment, chances: Chances) -> Self {
        let Assessment::Proven(Outcome { value, plies }) = assessment else {
            return Self { value: None, plies: None, chances };
        };
        Self { value: Some(value.word()), plies, chances }
    }
}

impl From<&Candidate> for MoveJson {
    fn from(candidate: &Candidate) -> Self {
        let after = ValueJson::new(candidate.after, candidate.chances);
        Self { name: candidate.made.to_string(), after }
    }
}

impl AnalysisJson {
    /// Without the best line, which costs more than all the rest.
    pub(crate) fn of(situation: &Situation, engine: &Engine) -> Self {
        Self::new(&Exploration::of(situation, engine), None)
    }

    pub(in crate::web) fn with_line(situation: &Situation, engine: &Engine) -> Self {
        let exploration = Exploration::of(situation, engine);
        let line = exploration.best_line(engine).moves.iter().map(Move::to_string).collect();
        Self::new(&exploration, Some(line))
    }

    fn new(exploration: &Exploration, line: Option<Vec<String>>) -> Self {
        Self {
            exact: exploration.is_exact(),
            position: ValueJson::new(exploration.assessment, exploration.chances),
            moves: exploration.candidates.iter().map(MoveJson::from).collect(),
            line,
        }
    }
}
