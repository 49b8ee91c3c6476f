//! The solution file as a container: a header, sections of records, and checksums.

mod draft;
mod errors;
mod header;
mod reader;

pub(super) use draft::Draft;
pub(crate) use errors::{Damaged, OpenError, Unusable, WriteError};
pub(super) use header::Section;
pub(super) use reader::{Directory, Reader};
