//! The solver, its file and the probe, for the five-capture rules. `docs/solution.md` has the method.

mod census;
mod classes;
mod coding;
mod contents;
mod file;
#[cfg(feature = "workshop")]
mod label;
mod layer;
mod mirrors;
mod outcome;
mod plan;
mod plane;
mod probe;
mod solve;
mod solver;
mod subsets;
#[cfg(test)]
mod tests;
mod verify;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub(crate) use census::Census;
use contents::Contents;
pub(crate) use file::{Damaged, OpenError};
use file::{Reader, Unusable};
#[cfg(feature = "workshop")]
pub(crate) use label::label;
use outcome::Aim;
pub(crate) use plan::{FILE_MEGABYTES, MEMORY_MEGABYTES};
pub(crate) use probe::Probe;
pub(crate) use solve::Solver;

/// An open solution file.
pub(crate) struct Solution {
    reader: Reader,
    contents: Contents,
}

impl Solution {
    /// Checks the header and the length. The rest is checked as it is read.
    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        let solution = Reader::open(path).and_then(|reader| {
            let contents = Contents::new(reader.sections());
            let is_complete = contents.has_all_of_sliding();
            is_complete.then_some(Self { reader, contents }).ok_or(Unusable::Incomplete)
        });
        solution.map_err(|cause| match cause {
            Unusable::Unreadable(error) if error.kind() == ErrorKind::NotFound => {
                OpenError::Missing(path.into())
            }
            cause => OpenError::Unusable { path: path.into(), cause },
        })
    }

    pub(crate) fn probe(&self) -> Probe<'_> {
        Probe::new(self)
    }

    /// Reads the whole file and counts its layers. Tells `report` the share of the work done.
    pub(crate) fn verify(&self, report: impl Fn(f64)) -> Result<Vec<Census>, Damaged> {
        verify::verify(&self.reader, report)
    }
}

/// In the user's cache folder, if there is one.
pub(crate) fn default_path() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "baghchal")?;
    Some(folders.cache_dir().join("solution.bin"))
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
