//! The solver, its file and the probe, for the five-capture rules. `docs/solution.md` has the method.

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

pub use check::outcome_from_children;
pub use file::SolveLock;
pub use file::census::Census;
pub use file::{OpenError, ReadError};
use file::{Reader, Unusable};
pub use plan::{FILE_MEGABYTES, MEMORY_MEGABYTES};
pub use probe::Probe;
pub use solve::Solver;
#[cfg(feature = "workshop")]
pub use solver::{LayerCounts, LongGameSolver};

/// An open solution file.
pub struct Solution {
    reader: Reader,
    cache_bytes: usize,
}

impl Solution {
    /// Checks the header and the length. The rest is checked as it is read.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let reader = Reader::open(path)?;
        if !reader.has_all_of_sliding() {
            return Err(OpenError::Unusable { path: path.into(), cause: Unusable::Incomplete });
        }
        Ok(Self { reader, cache_bytes: 4_000_000 })
    }

    /// Lets each probe keep more of what it has decoded, which pays over thousands of positions.
    #[doc(hidden)]
    pub fn with_cache(self, cache_bytes: usize) -> Self {
        Self { cache_bytes, ..self }
    }

    pub fn probe(&self) -> Probe<'_> {
        Probe::new(&self.reader, self.cache_bytes)
    }

    /// Reads the whole file and counts its layers. Tells `report` the share of the work done.
    pub fn verify(&self, report: impl Fn(f64)) -> Result<Vec<Census>, ReadError> {
        file::verify(&self.reader, report)
    }
}
