//! The solver, its file and the probe, for the five-capture rules. `docs/solution.md` has the method.

#[cfg(any(test, feature = "workshop"))]
mod check;
mod codec;
mod file;
mod index;
mod plan;
mod probe;
mod solve;
mod solver;
#[cfg(test)]
mod tests;

use std::path::Path;

#[cfg(any(test, feature = "workshop"))]
pub(crate) use check::outcome_from_children;
pub(crate) use file::SolveLock;
pub(crate) use file::census::Census;
pub(crate) use file::{OpenError, ReadError};
use file::{Reader, Unusable};
pub(crate) use plan::{FILE_MEGABYTES, MEMORY_MEGABYTES};
pub(crate) use probe::Probe;
pub(crate) use solve::Solver;
#[cfg(feature = "workshop")]
pub(crate) use solver::{LayerCounts, Survey};

/// An open solution file.
pub(crate) struct Solution {
    reader: Reader,
}

impl Solution {
    /// Checks the header and the length. The rest is checked as it is read.
    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        let reader = Reader::open(path)?;
        if !reader.has_all_of_sliding() {
            return Err(OpenError::Unusable { path: path.into(), cause: Unusable::Incomplete });
        }
        Ok(Self { reader })
    }

    pub(crate) fn probe(&self) -> Probe<'_> {
        Probe::new(&self.reader)
    }

    /// Reads the whole file and counts its layers. Tells `report` the share of the work done.
    pub(crate) fn verify(&self, report: impl Fn(f64)) -> Result<Vec<Census>, ReadError> {
        file::verify(&self.reader, report)
    }
}

/// The full solution, for the ignored tests.
#[cfg(test)]
pub(crate) fn solved_for_tests() -> &'static Solution {
    static SOLVED: std::sync::LazyLock<Solution> = std::sync::LazyLock::new(|| {
        let path = std::env::var_os("BAGHCHAL_SOLUTION")
            .expect("set BAGHCHAL_SOLUTION to a file that `baghchal solve` has written");
        Solution::open(path.as_ref()).unwrap_or_else(|error| panic!("{error}"))
    });
    &SOLVED
}
