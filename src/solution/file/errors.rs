//! Why a solution file cannot be opened, read or written.

use std::io;
use std::path::PathBuf;

/// The version of the format that this release writes and reads.
pub(super) const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no solution file at {}; `baghchal solve` writes one", .0.display())]
    Missing(PathBuf),
    /// The system failed or refused a read. The file itself may be sound.
    #[error("cannot read the solution file {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error("cannot use {} as a solution file: {cause}", path.display())]
    Unusable { path: PathBuf, cause: Unusable },
}

#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error("it is not a regular file")]
    NotAFile,
    #[error("its header is not one that `baghchal solve` writes")]
    Foreign,
    #[error("it has format version {0}, and this release reads version {VERSION}")]
    Version(u32),
    #[error("it uses coding {0}, which needs a newer release")]
    Coding(u8),
    #[error("it is truncated: its length is {found} bytes, short of {expected}")]
    Truncated { found: u64, expected: u64 },
    #[error("it is too long: its length is {found} bytes, not {expected}")]
    TooLong { found: u64, expected: u64 },
    #[error("its header is damaged")]
    DamagedHeader,
    #[error("its table of checksums is damaged")]
    DamagedChecksums,
    #[error("it lacks some of the sliding layers")]
    Incomplete,
}

/// A fault that shows only after the file has been opened.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The system failed a read. The file may be sound, and the next read may succeed.
    #[error("cannot read the solution file at byte {offset}: {cause}")]
    Io { offset: u64, cause: io::Error },
    #[error("the solution file is damaged: {0}")]
    Corrupt(Corruption),
}

impl ReadError {
    pub(in crate::solution) const MALFORMED: Self = Self::Corrupt(Corruption::Malformed);
}

#[derive(Debug, thiserror::Error)]
pub enum Corruption {
    #[error("the checksum fails at byte {0}")]
    Checksum(u64),
    #[error("it has been cut short since it was opened")]
    Truncated,
    #[error("its contents do not fit its header")]
    Malformed,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct WriteError {
    pub(in crate::solution) path: PathBuf,
    pub(in crate::solution) cause: io::Error,
}
