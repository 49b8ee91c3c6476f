//! The solution file, which both commands use if there is one.

use std::path::PathBuf;

use crate::engine::{Engine, PerfectPlay};
use crate::host::solving;
use crate::rules::Rules;
use crate::solution::{OpenError, Solution};

#[derive(clap::Args)]
pub(super) struct OptionalSolution {
    /// The solution file [default: the one that `baghchal solve` writes, if it is there]
    #[arg(long, env = "BAGHCHAL_SOLUTION", value_name = "FILE")]
    solution: Option<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("the solution file is damaged; `baghchal verify` says where")]
pub(super) struct SolutionFailed;

impl OptionalSolution {
    /// `without` says what is lost if there is none.
    pub(super) fn open(self, without: &str) -> Result<Option<Solution>, OpenError> {
        let path = self.solution.or_else(|| solving::default_path().filter(|it| it.exists()));
        if path.is_none() {
            eprintln!("There is no solution file, so {without}. `baghchal solve` writes one.");
        }
        path.as_deref().map(Solution::open).transpose()
    }
}

pub(super) fn is_solved(engine: &Engine) -> bool {
    engine.perfect_play(Rules::Five) == PerfectPlay::Available
}
